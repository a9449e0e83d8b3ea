import type { Reason } from "../../../basics/refusal.js";
import { formatSquare } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { actionDefiner } from "../../../skirmish/actions/definition.js";
import { ownUnitField, type UnitFieldRules } from "../../../skirmish/actions/fields.js";
import { targetedActionDefiner } from "../../../skirmish/actions/targeted-action.js";
import { unitActionDefiner } from "../../../skirmish/actions/unit-action.js";
import { unitTagged } from "../../../skirmish/units.js";
import { dotted } from "../../../text/words.js";
import {
  usualStance,
  whyNotAssault,
  whyNotCharge,
  whyNotChargeShort,
  whyNotMelee,
  whyNotShoot,
} from "../attack/targets.js";
import type { Position, SeatView, State, Unit } from "../state.js";
import { conditionOf, hasAction, isGun, isHandHeld } from "../unit.js";

/** What every action of a suit shares: what it has left to do, and how it is chosen. */

/** GS-G5. Once a suit's Movement is over, this lists only the actions that it has a target for. */
export function actionsLeft(position: Position, unit: Unit): string[] {
  if (hasAction(unit, "movement"))
    return [
      "move",
      ...(unit.weapons.some(isGun) ? ["shoot"] : []),
      ...(unit.weapons.some(isHandHeld) ? ["melee"] : []),
    ];
  const hasTarget = (whyNot: (target: Unit) => Reason | undefined): boolean =>
    position.units.some((target) => !whyNot(target));
  const canShoot =
    hasAction(unit, "ranged") && hasTarget((target) => whyNotShoot(position, unit, target, usualStance(unit)));
  const shots = canShoot ? ["shoot"] : [];
  if (whyNotAssault(unit)) return shots;
  if (hasTarget((target) => whyNotMelee(position, unit, target))) return [...shots, "melee"];
  const canCharge = !whyNotCharge(position, unit) && hasTarget((target) => whyNotChargeShort(position, unit, target));
  return canCharge ? [...shots, "charge part of the way"] : shots;
}

export function nextActions(position: Position, unit: Unit): string {
  return actionsLeft(position, unit).join(", ") || "done";
}

/** One of the player's suits that is not out. */
export function unitField(view: SeatView, { whyNot, ...rules }: UnitFieldRules<Unit>): Field<Unit> {
  return ownUnitField(
    view.units,
    view.own.seat,
    { whyNot: (unit) => (unit.wreck ? () => `${unit.tag} is out of action.` : whyNot?.(unit)), ...rules },
    (unit) => ({
      note: dotted(formatSquare(unit.at), view.round > 0 && nextActions(view, unit), conditionOf(unit)),
    }),
  );
}

export const defineAction = actionDefiner<State, SeatView>();
export const defineUnitAction = unitActionDefiner<State, SeatView>(unitField);
export const defineTargetedAction = targetedActionDefiner<State, SeatView>(unitField, unitTagged);

/** Setting off a wreck from inside its blast is seldom meant (GS-P14). */
export function blastWarning(unit: Unit, target: Unit, isNear: boolean): string | undefined {
  return target.wreck && isNear ? `${target.tag} is a live reactor, and its blast could catch ${unit.tag}.` : undefined;
}
