import { mapped } from "../../../basics/lists.js";
import { unitTagOf } from "../../../skirmish/actions/unit-action.js";
import type { BattleAction } from "../../../skirmish/battle.js";
import type { PendingAction } from "../../../skirmish/rules.js";
import type { State, Unit } from "../state.js";
import { checkEnding } from "../winning.js";
import { changeForm, unitsFreeToChangeForm } from "./change-form.js";
import { end } from "./end.js";
import { melee } from "./melee.js";
import { move } from "./move.js";
import { repair, workResources } from "./repair.js";

/** The rules that come before and after every action of the battle. */

/** After one of these, a Transform unit must move again before it can change form (ME-CUST-17). */
const SETTLES_FORM = [changeForm, move, melee, repair, workResources];

/** A free charge lasts only until the next action, but a change of form waits until the unit's form matters. */
function closeLastMove(state: State, action: BattleAction): void {
  const isSettled = ({ tag }: Unit): boolean => tag === unitTagOf(action) && SETTLES_FORM.some(({ is }) => is(action));
  const free = unitsFreeToChangeForm(state).filter((unit) => !isSettled(unit));
  state.turn.mayChangeForm = free.length > 0 ? mapped(free, ({ tag }) => tag) : undefined;
  // A change of form keeps the charge, and a melee uses it up itself.
  if (!changeForm.is(action) && !melee.is(action)) state.turn.arrival = undefined;
}

export function aroundAction({ table: { state }, action, perform }: PendingAction<State>): void {
  closeLastMove(state, action);
  // The chance to call Backup lasts only until the first action (ME-EQ-16).
  state.turn.backupBelow = 0;
  perform();
  if (!end.is(action)) checkEnding(state, false);
}
