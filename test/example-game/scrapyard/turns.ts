import { type Reason, reasonIf } from "../../../src/engine/basics/refusal.js";
import { targetedActionDefiner } from "../../../src/engine/skirmish/actions/targeted-action.js";
import { unitActionDefiner } from "../../../src/engine/skirmish/actions/unit-action.js";
import { turnsBySide } from "../../../src/engine/skirmish/turns/by-side.js";
import { outcomeOnScore } from "../../../src/engine/skirmish/turns/endings.js";
import { unitTagged } from "../../../src/engine/skirmish/units.js";
import { ACTIONS, type SeatView, type State, type Unit, unitField, type View } from "./state.js";

export const defineUnitAction = unitActionDefiner<State, SeatView>(unitField);
export const defineTargetedAction = targetedActionDefiner<State, SeatView>(unitField, unitTagged);

/** SY-G2, SY-G3. */
export const turns = turnsBySide<State>({
  beginTurn({ state }, seat) {
    for (const unit of state.units) unit.actionsLeft = unit.seat === seat ? ACTIONS : 0;
  },
  outcomeAfterLastRound: outcomeOnScore,
});

export function whyNotAct(_: View, { tag, actionsLeft }: Unit): Reason | undefined {
  return reasonIf(actionsLeft === 0, () => `${tag} has no actions left this turn.`);
}
