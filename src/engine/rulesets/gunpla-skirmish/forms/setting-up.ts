import type { Form } from "../../../form.js";
import { chooseStart, placingForm } from "../../../setup/placing.js";
import type { Action } from "../actions.js";
import { DEPLOYMENT_DEPTH } from "../data/figures.js";
import { startingSquares } from "../play/deployment.js";
import type { PlayerView } from "../view.js";
import { unitField } from "./fields.js";

export function placeForm(view: PlayerView): Form<Action> {
  return placingForm(unitField(view, { prompt: "Place which suit?" }), (unit) => {
    const elsewhere = `${unit.tag} starts on open ground within ${DEPLOYMENT_DEPTH}" of your own edge: its first three rows.`;
    return chooseStart(view.scenario.map, view.units, unit, startingSquares(view, unit.seat), elsewhere);
  });
}
