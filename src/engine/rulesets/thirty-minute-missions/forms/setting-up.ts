import type { Form } from "../../../forms/form.js";
import { chooseStart, placingForm } from "../../../skirmish/set-up/placing.js";
import type { Action } from "../actions.js";
import { DEPLOYMENT_DEPTH, DEPLOYMENT_ROWS } from "../data/figures.js";
import { startingSquares } from "../play/deployment.js";
import { measured, type SeatView } from "../view.js";
import { unitField } from "./fields.js";

export function placeForm(view: SeatView): Form<Action> {
  return placingForm(unitField(view, { prompt: "Place which mecha?" }), (unit) => {
    const elsewhere = `${unit.tag} starts within ${measured(view, DEPLOYMENT_DEPTH)} of your edge, in its first ${DEPLOYMENT_ROWS} rows.`;
    return chooseStart(view.scenario.map, view.units, unit, startingSquares(view, unit.seat), elsewhere);
  });
}
