import { facingField } from "../../../board/facing.js";
import { choose, type Form } from "../../../forms/form.js";
import { chooseStart, placingForm } from "../../../skirmish/set-up/placing.js";
import type { Action } from "../actions.js";
import { isInfantry } from "../forces/design.js";
import { startingSquares } from "../play/deployment.js";
import type { SeatView } from "../view.js";
import { unitField } from "./fields.js";

export function placeForm(view: SeatView): Form<Action> {
  const { scenario, units } = view;
  return placingForm(unitField(view, { prompt: "Place which unit?" }), function* (unit) {
    const elsewhere = `${unit.tag} starts in the ${scenario.mission.deploymentRows} rows at your own edge.`;
    const place = yield* chooseStart(scenario.map, units, unit, startingSquares(view, unit.seat), elsewhere);
    const facings = facingField({ prompt: "Facing which way?", usual: unit.facing });
    return { ...place, facing: isInfantry(unit) ? unit.facing : yield* choose(facings) };
  });
}
