import type { Form } from "../../../forms/form.js";
import { chooseStart, placingForm } from "../../../skirmish/set-up/placing.js";
import type { Action } from "../actions.js";
import { DEPLOYMENT_DEPTH } from "../data/figures.js";
import { startingSquares } from "../play/deployment.js";
import type { SeatView } from "../view.js";
import { unitField } from "./fields.js";

export function placeForm(view: SeatView): Form<Action> {
  return placingForm(unitField(view, { prompt: "Place which suit?" }), (unit) => {
    const elsewhere = `${unit.tag} starts on open ground within ${DEPLOYMENT_DEPTH}" of your own edge: its first three rows.`;
    return chooseStart(view.scenario.map, view.units, unit, startingSquares(view, unit.seat), elsewhere);
  });
}
