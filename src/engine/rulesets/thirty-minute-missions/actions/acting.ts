import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { formatSquare } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { actionDefiner } from "../../../skirmish/actions/definition.js";
import { ownUnitField, type UnitFieldRules } from "../../../skirmish/actions/fields.js";
import { targetedActionDefiner } from "../../../skirmish/actions/targeted-action.js";
import { unitActionDefiner } from "../../../skirmish/actions/unit-action.js";
import { activeUnit, unitTagged } from "../../../skirmish/units.js";
import { dotted } from "../../../text/words.js";
import type { Ability } from "../data/abilities.js";
import { movesLeft } from "../movement/routes.js";
import type { GameTable, SeatView, State, Unit } from "../state.js";
import { dropShield, endUnitTurn } from "../turns.js";
import { hasUnpaidShield, healthOf, isFinished, mechasOf, speedPointsOf } from "../unit.js";

/** What every action of a unit shares: who may act, and what acting costs. */

/** TMM-T8, TMM-Y1. */
function whyNotAct(view: SeatView, unit: Unit): Reason | undefined {
  if (unit.kind === "roy roy") return () => `${unit.tag} is a roy roy, which can't act.`;
  return reasonIf(isFinished(view, unit), () => `${unit.tag} can't act again until your next turn.`);
}

/** One of the player's units that may still act. The one whose turn it is comes first. */
export function unitField(view: SeatView, rules: UnitFieldRules<Unit>): Field<Unit> {
  const whyNot = (unit: Unit): Reason | undefined => whyNotAct(view, unit) ?? rules.whyNot?.(unit);
  return ownUnitField(view.units, view.own.seat, { ...rules, whyNot }, (unit) => ({
    note: dotted(view.round > 0 && speedPointsOf(unit), formatSquare(unit.at), healthOf(unit)),
    merit: Number(unit.tag === view.turn.active && movesLeft(unit) + view.turn.ap > 0),
  }));
}

export const defineAction = actionDefiner<State, SeatView>();
export const defineUnitAction = unitActionDefiner<State, SeatView>(unitField);
export const defineTargetedAction = targetedActionDefiner<State, SeatView>(unitField, unitTagged);

/** For an ability's action, which is listed only while the side has a mecha with that ability. */
export function needsAbility(
  ability: Ability,
  whyNot: (view: SeatView, unit: Unit) => Reason | undefined,
): { isListed(view: SeatView): boolean; whyNot: typeof whyNot } {
  return {
    isListed: (view) => mechasOf(view, view.own.seat).some((mecha) => mecha.ability === ability),
    whyNot: (view, unit) =>
      reasonIf(unit.ability !== ability, () => `${unit.tag} doesn't have ${ability}.`) ?? whyNot(view, unit),
  };
}

/** A husk can neither repair nor place a roy roy (TMM-Y2). */
export function whyNotSupport(unit: Unit): Reason | undefined {
  return reasonIf(unit.kind === "husk", () => `${unit.tag} is a husk, which can only move and attack.`);
}

/** A unit's first action begins its own turn, and ends that of the unit before it (TMM-T8). */
export function activate(table: GameTable, unit: Unit): void {
  const previous = activeUnit(table.state);
  if (previous && previous !== unit) endUnitTurn(table, previous);
  table.state.turn.active = unit.tag;
}

/** Pays SP for an action. A shield's upkeep has to be paid first, so an unpaid shield drops (TMM-T4, TMM-X3a). */
export function spend(table: GameTable, unit: Unit, cost: number): void {
  activate(table, unit);
  if (hasUnpaidShield(unit)) dropShield(table, unit);
  unit.sp -= cost;
}
