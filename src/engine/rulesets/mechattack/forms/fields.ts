import type { Field } from "../../../forms/form.js";
import { ownUnitField, type UnitRules } from "../../../skirmish/pieces.js";
import { activeUnit } from "../../../skirmish/views.js";
import { count, dotted } from "../../../text/words.js";
import type { Unit } from "../state.js";
import { isShutDown } from "../unit.js";
import type { SeatView } from "../view.js";

export function unitField(view: SeatView, rules: UnitRules<Unit>): Field<Unit> {
  // In the middle of an activation no other unit can be meant, so its own reason is the one to give.
  const active = activeUnit(view);
  const none = (active && whyNotAct(view, active)) ?? rules.none;
  return ownUnitField(view.units, view.own.seat, { ...rules, none }, (unit) => ({
    note: dotted(view.round > 0 && `${count(unit.actionsLeft, "action")} left`, ...unit.knockouts),
  }));
}

/** MA-T5. */
export function whyNotAct({ turn: { active } }: SeatView, unit: Unit): string | undefined {
  if (active !== undefined && active !== unit.tag) return `This is ${active}'s activation. Finish it with /end first.`;
  if (unit.actionsLeft > 0) return undefined;
  return active
    ? `${unit.tag} has no actions left. Finish with /end.`
    : `${unit.tag} has already activated this round.`;
}

/** MA-D7. */
export function whyNotFire(view: SeatView, unit: Unit): string | undefined {
  return (
    whyNotAct(view, unit) ?? (isShutDown(unit) ? `${unit.tag} has a Systems KO, so it can only /repair.` : undefined)
  );
}

/** MA-D7. */
export function whyNotMove(view: SeatView, unit: Unit): string | undefined {
  const stuck = `${unit.tag} has a Transmission KO, so it can't move, turn or assault. Try /repair.`;
  return whyNotFire(view, unit) ?? (unit.knockouts.length > 0 ? stuck : undefined);
}
