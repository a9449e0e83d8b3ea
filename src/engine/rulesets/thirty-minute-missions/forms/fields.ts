import { formatSquare } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { ownUnitField, type UnitRules } from "../../../skirmish/pieces.js";
import { count, dotted } from "../../../text/words.js";
import type { Ability } from "../data/abilities.js";
import { isFinished } from "../play/unit-turns.js";
import type { Unit } from "../state.js";
import { fullHp, hpLeft } from "../unit.js";
import type { SeatView } from "../view.js";

export function healthOf(unit: Unit): string {
  return `${hpLeft(unit)} of ${fullHp(unit)} HP`;
}

export function speedPointsOf({ sp, freeMoves }: Unit): string {
  return `${sp} SP${freeMoves > 0 ? ` and ${count(freeMoves, "free move")}` : ""}`;
}

/** TMM-T8, TMM-Y1. */
function whyNotAct(view: SeatView, unit: Unit): string | undefined {
  if (unit.kind === "roy roy") return `${unit.tag} is a roy roy, which can't act.`;
  return isFinished(view, unit) ? `${unit.tag} can't act again until your next turn.` : undefined;
}

export function whyNotAble(unit: Unit, ability: Ability): string | undefined {
  return unit.ability === ability ? undefined : `${unit.tag} doesn't have ${ability}.`;
}

/** One of the player's units that may still act. The one whose turn it is comes first. */
export function unitField(view: SeatView, { whyNot, ...rules }: UnitRules<Unit>): Field<Unit> {
  const checked = { whyNot: (unit: Unit) => whyNotAct(view, unit) ?? whyNot?.(unit), ...rules };
  return ownUnitField(view.units, view.own.seat, checked, (unit) => ({
    note: dotted(view.turn.number > 0 && speedPointsOf(unit), formatSquare(unit.at), healthOf(unit)),
    merit: Number(unit.tag === view.turn.active && unit.sp + unit.freeMoves + view.turn.ap > 0),
  }));
}
