import { inWords, type Reason, reasonIf } from "../../../basics/refusal.js";
import { canSee } from "../../../board/blocking.js";
import { formatInches, inchesBetween } from "../../../board/inches.js";
import { columnOf, rowOf, type Square } from "../../../board/square.js";
import { whyNotHostile } from "../../../skirmish/actions/fields.js";
import { listOf } from "../../../text/words.js";
import { PRESSURE_RANGE } from "../data/figures.js";
import type { Armament } from "../forces/design.js";
import { chargeLine, chargeRange, whyRooted } from "../movement/routes.js";
import type { Position, Stance, Unit } from "../state.js";
import { enemiesOf, engagedWith, hasAction, isGun, isHandHeld, isStationary, weaponsInHand } from "../unit.js";
import { type Blow, shotBlow } from "./pools.js";

/** GS-P14. */
export function whyUnattackable({ tag, wreck }: Unit): Reason | undefined {
  return reasonIf(wreck?.kind === "meltdown", () => `${tag} is in Meltdown, and can't be attacked.`);
}

/** Either side may set off a Critically Disabled suit (GS-P14). */
function whyNotTarget({ scenario }: Position, unit: Unit, target: Unit): Reason | undefined {
  return (
    (target.wreck ? whyUnattackable(target) : whyNotHostile(unit.seat, target)) ??
    reasonIf(
      !canSee(scenario.map, unit.at, target.at),
      () => `${unit.tag} can't see ${target.tag}: terrain is in the way.`,
    )
  );
}

/** A stationary suit aims unless it says otherwise (GS-R1). */
export function usualStance(unit: Unit): Stance {
  return isStationary(unit) ? "aimed" : "snap";
}

/** GS-S6, GS-R4, GS-C12, GS-W8, GS-W9. */
export function whyNotFire(unit: Unit, target: Unit, weapon: Armament, stance: Stance): Reason | undefined {
  const its = (): string => `${unit.tag}'s ${weapon.name}`;
  const inches = inchesBetween(unit.at, target.at);
  if (weapon.range === undefined) return () => `${its()} is a melee weapon. Use /melee.`;
  if (unit.lock && isHandHeld(weapon)) return () => `${its()} is hand-held, so it can't be used in a deadlock.`;
  if (weapon.charges === 0) return () => `${its()} is out of energy, until it is reloaded at the start of a Movement.`;
  if (inches > weapon.range)
    return () => `${its()} reaches ${weapon.range}", and ${target.tag} is ${formatInches(inches)} away.`;
  const needsAim = weapon.trait === "aimed only" && stance !== "aimed";
  return reasonIf(needsAim, () => `${its()} fires only Aimed Shots, from a suit that has not moved or reloaded.`);
}

export function gunsFor(unit: Unit, target: Unit, stance: Stance): Armament[] {
  return unit.weapons.filter((weapon) => !whyNotFire(unit, target, weapon, stance));
}

/** GS-R4, GS-C12, GS-K4. */
export function whyNotShoot(position: Position, unit: Unit, target: Unit, stance: Stance): Reason | undefined {
  if (unit.posture === "prone") return whyRooted(unit);
  const refusal = whyNotTarget(position, unit, target);
  if (refusal) return refusal;
  const holders = unit.lock ? [unit.lock.with] : engagedWith(position, unit).map(({ tag }) => tag);
  if (holders.length > 0 && !holders.includes(target.tag))
    return () => `${unit.tag} is in melee, so it can shoot only at ${listOf(holders, "or")}.`;
  if (gunsFor(unit, target, stance).length > 0) return undefined;
  const whyNotWith = (gun: Armament): string | undefined => inWords(whyNotFire(unit, target, gun, stance));
  return () => unit.weapons.filter(isGun).map(whyNotWith).join(" ") || `${unit.tag} has no ranged weapon left.`;
}

/** GS-R2, GS-R6, GS-C12. */
export function isUnderPressure(position: Position, unit: Unit, stance: Stance): boolean {
  if (stance === "committed" || unit.lock) return false;
  return enemiesOf(position, unit.seat).some(({ at }) => inchesBetween(unit.at, at) <= PRESSURE_RANGE);
}

export function shotAt(
  position: Position,
  unit: Unit,
  target: Unit,
  weapon: Armament,
  aim: string,
  stance: Stance,
): Blow {
  const isPressed = isUnderPressure(position, unit, stance);
  return shotBlow(unit, target, weapon, aim, { isAimed: stance === "aimed", isPressed });
}

/** GS-K2, GS-GRID-2. */
function reaches(position: Position, from: Square, weapon: Armament, target: Unit): boolean {
  const apart = Math.max(Math.abs(columnOf(from) - columnOf(target.at)), Math.abs(rowOf(from) - rowOf(target.at)));
  return apart <= (weapon.edge === "piercing" ? 2 : 1) && canSee(position.scenario.map, from, target.at);
}

export function weaponsInReach(position: Position, unit: Unit, target: Unit): Armament[] {
  return weaponsInHand(unit).filter((weapon) => reaches(position, unit.at, weapon, target));
}

/** GS-M2. */
export function whyNotAssault(unit: Unit): Reason | undefined {
  if (!hasAction(unit, "assault")) return () => `${unit.tag} has already made its Assault this turn.`;
  return reasonIf(
    unit.activity.moved === "burn",
    () => `${unit.tag} used Thruster Burn, so it can't assault this turn.`,
  );
}

/** GS-C1, GS-M7, GS-R6. */
export function whyNotCharge(position: Position, unit: Unit): Reason | undefined {
  if (!unit.isAssaulter) return () => `${unit.tag} is no Assaulter Unit, so it can't charge.`;
  if (engagedWith(position, unit).length > 0) return () => `${unit.tag} is engaged, so it can't charge.`;
  if (unit.activity.shot === "aimed") return () => `${unit.tag} took an Aimed Shot, so it can't charge this turn.`;
  if (chargeRange(unit) === 0) return () => `${unit.tag} has no legs, so it can't charge.`;
  return whyNotAssault(unit) ?? whyRooted(unit);
}

/** The square that a suit would strike from: its own, or else the first square of a charge from which the weapon reaches. */
export function strikingSquare(position: Position, unit: Unit, target: Unit, weapon: Armament): Square | undefined {
  if (reaches(position, unit.at, weapon, target)) return unit.at;
  if (whyNotCharge(position, unit)) return undefined;
  return chargeLine(position, unit, target).find((at) => reaches(position, at, weapon, target));
}

export function whyOutOfReach(position: Position, unit: Unit, target: Unit): string {
  const cause =
    inWords(whyNotCharge(position, unit)) ?? `A straight charge of ${chargeRange(unit)}" doesn't get there.`;
  return `${target.tag} is out of reach, ${formatInches(inchesBetween(unit.at, target.at))} away. ${cause}`;
}

export function whyNotMelee(position: Position, unit: Unit, target: Unit): Reason | undefined {
  const weapons = weaponsInHand(unit);
  if (weapons.length === 0) return whyRooted(unit) ?? (() => `${unit.tag} has no weapon in hand to fight with.`);
  const canReach = weapons.some((weapon) => strikingSquare(position, unit, target, weapon) !== undefined);
  return whyNotTarget(position, unit, target) ?? reasonIf(!canReach, () => whyOutOfReach(position, unit, target));
}

/** Whether the suit can charge some enemy and fight it. */
export function hasCharge(position: Position, unit: Unit): boolean {
  return (
    !whyNotCharge(position, unit) && enemiesOf(position, unit.seat).some((enemy) => !whyNotMelee(position, unit, enemy))
  );
}

/** A charge that ends with no fight (GS-C2). */
export function whyNotChargeShort(position: Position, unit: Unit, target: Unit): Reason | undefined {
  if (target.wreck) return () => `${target.tag} is out of action.`;
  if (!whyNotMelee(position, unit, target)) return () => `${unit.tag} can reach ${target.tag}. Use /melee.`;
  const hasRoom = chargeLine(position, unit, target).length > 0;
  return (
    whyNotTarget(position, unit, target) ?? reasonIf(!hasRoom, () => `${unit.tag} has no room to charge that way.`)
  );
}
