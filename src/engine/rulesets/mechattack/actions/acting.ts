import { type Reason, reasonIf } from "../../../basics/refusal.js";
import type { Field } from "../../../forms/form.js";
import { actionDefiner } from "../../../skirmish/actions/definition.js";
import { ownUnitField, type UnitFieldRules } from "../../../skirmish/actions/fields.js";
import { targetedActionDefiner } from "../../../skirmish/actions/targeted-action.js";
import { unitActionDefiner } from "../../../skirmish/actions/unit-action.js";
import { activeUnit, unitTagged } from "../../../skirmish/units.js";
import { count, dotted } from "../../../text/words.js";
import type { GameTable, SeatView, State, Unit } from "../state.js";
import { isShutDown } from "../unit.js";

/** What every action of a unit shares: who may act, and what acting costs. */

export function unitField(view: SeatView, rules: UnitFieldRules<Unit>): Field<Unit> {
  // In the middle of an activation no other unit can be meant, so its own reason is the one to give.
  const active = activeUnit(view);
  const none = (active && whyNotAct(view, active)) ?? rules.none;
  return ownUnitField(view.units, view.own.seat, { ...rules, none }, (unit) => ({
    note: dotted(view.round > 0 && `${count(unit.actionsLeft, "action")} left`, ...unit.knockouts),
  }));
}

export const defineAction = actionDefiner<State, SeatView>();
export const defineUnitAction = unitActionDefiner<State, SeatView>(unitField);
export const defineTargetedAction = targetedActionDefiner<State, SeatView>(unitField, unitTagged);

/** MA-T5. */
export function whyNotAct({ turn: { active } }: SeatView, { tag, actionsLeft }: Unit): Reason | undefined {
  if (active !== undefined && active !== tag) return () => `This is ${active}'s activation. Finish it with /end first.`;
  if (actionsLeft > 0) return undefined;
  return () => (active ? `${tag} has no actions left. Finish with /end.` : `${tag} has already activated this round.`);
}

/** MA-D7. */
export function whyNotFire(view: SeatView, unit: Unit): Reason | undefined {
  return (
    whyNotAct(view, unit) ?? reasonIf(isShutDown(unit), () => `${unit.tag} has a Systems KO, so it can only /repair.`)
  );
}

/** MA-D7. */
export function whyNotMove(view: SeatView, unit: Unit): Reason | undefined {
  const stuck = (): string => `${unit.tag} has a Transmission KO, so it can't move, turn or assault. Try /repair.`;
  return whyNotFire(view, unit) ?? reasonIf(unit.knockouts.length > 0, stuck);
}

/** MA-T4. A unit's first action activates it. */
export function spend({ state }: GameTable, unit: Unit, actions = 1): void {
  state.turn.active = unit.tag;
  unit.actionsLeft -= actions;
}
