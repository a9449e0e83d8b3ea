import { best } from "../../../basics/lists.js";
import { inWords, type Reason, reasonIf } from "../../../basics/refusal.js";
import { canSee } from "../../../board/blocking.js";
import { inchesBetween } from "../../../board/inches.js";
import { isTouching, type Square } from "../../../board/square.js";
import type { AttackKind } from "../../../core/attacks.js";
import { whyNotHostile } from "../../../skirmish/actions/fields.js";
import { averageInjuries } from "../attack/odds.js";
import { type Circumstances, GRENADE, type Strike, strikeWith } from "../attack/pools.js";
import type { DamageType, Design, Weapon } from "../data/design.js";
import { distanceIn } from "../data/distances.js";
import { CLOSE_QUARTERS, DEBUFFS, GRENADES, SHORT_RANGE } from "../data/figures.js";
import { costOf } from "../forces/design.js";
import { shieldAgainst } from "../movement/terrain.js";
import type { Position, Unit } from "../state.js";
import { isBroken, resistanceOf, unitsAround } from "../unit.js";

export const WEAPON_NOUNS = { attack: "ranged weapon", melee: "melee weapon" } as const;

/** A design's weapons for one kind of attack, or all of them if no kind is given. */
export function weaponsFor({ weapons }: Design, kind: AttackKind | undefined): Weapon[] {
  return weapons.filter(({ reach }) => kind === undefined || (reach === "melee") === (kind === "melee"));
}

/** TMM-D1. */
export function surchargeOn(unit: Unit): number {
  return isBroken(unit, "arm") ? DEBUFFS.armSurcharge : 0;
}

/** TMM-X1, TMM-X1a. */
export function costInContact({ ability }: Pick<Design, "ability">, weapon: Weapon): number {
  const isDiscounted = ability === "Close Quarters Shooter" && weapon.reach !== "melee";
  return isDiscounted && costOf(weapon) === CLOSE_QUARTERS.from ? CLOSE_QUARTERS.to : costOf(weapon);
}

export function attackCost(position: Position, unit: Unit, weapon: Weapon): number {
  const isInContact = unitsAround(position, unit.at).some(({ seat }) => seat !== unit.seat);
  return (isInContact ? costInContact(unit, weapon) : costOf(weapon)) + surchargeOn(unit);
}

export function grenadeCost(unit: Unit): number {
  return GRENADES.cost + surchargeOn(unit);
}

/** Whether the unit or its roy roy can see the square (TMM-Y1). */
export function isInSight(position: Position, unit: Unit, at: Square): boolean {
  const royRoys = position.units.filter(({ kind, owner }) => kind === "roy roy" && owner === unit.tag);
  return [unit, ...royRoys].some((eye) => canSee(position.scenario.map, eye.at, at));
}

/** TMM-A1, TMM-W5, TMM-D4. */
export function whyOutOfReach(position: Position, unit: Unit, weapon: Weapon, target: Unit): Reason | undefined {
  const inches = inchesBetween(unit.at, target.at);
  const away = (): string => `${target.tag} is ${distanceIn(position, inches)} away`;
  if (weapon.reach === "melee")
    return reasonIf(!isTouching(unit.at, target.at), () => `${away()}. Move ${unit.tag} next to it first.`);
  if (weapon.reach === "short" && inches > SHORT_RANGE)
    return () => `${away()}, and the ${weapon.name} reaches ${distanceIn(position, SHORT_RANGE)}. Move closer.`;
  if (isBroken(unit, "head") && inches > DEBUFFS.headRange)
    return () =>
      `${away()}, and with a broken head ${unit.tag} shoots only ${distanceIn(position, DEBUFFS.headRange)}. Move closer.`;
  return reasonIf(
    !isInSight(position, unit, target.at),
    () => `${unit.tag} can't see ${target.tag}. Move for a clear line.`,
  );
}

/** `what` is the thing that costs SP: "A move". */
export function whyNotPay({ turn }: Position, unit: Unit, cost: number, what: Reason): Reason | undefined {
  if (unit.sp >= cost) return undefined;
  const hint = turn.ap > 0 ? " Buy SP with /use, for 1 AP." : "";
  return () => `${inWords(what)} costs ${cost} SP, and ${unit.tag} has ${unit.sp}.${hint}`;
}

/** TMM-A1. */
export function whyNotAttack(position: Position, unit: Unit, weapon: Weapon, target: Unit): Reason | undefined {
  return (
    whyNotHostile(unit.seat, target) ??
    whyOutOfReach(position, unit, weapon, target) ??
    whyNotPay(position, unit, attackCost(position, unit, weapon), () => `The ${weapon.name}`)
  );
}

/** TMM-A9. */
export function isFlanking(position: Position, unit: Unit, target: Unit): boolean {
  const hasHelp = unitsAround(position, target.at).some(({ seat, tag }) => seat === unit.seat && tag !== unit.tag);
  return hasHelp && isTouching(unit.at, target.at);
}

/** TMM-M3, TMM-X3. */
function defencesOf(
  position: Position,
  unit: Unit,
  type: DamageType,
  target: Unit,
): Pick<Circumstances, "isResistant" | "isShielded"> {
  return {
    isResistant: resistanceOf(target) === type,
    isShielded: type === "Kinetic" && shieldAgainst(position, unit, target.at) !== undefined,
  };
}

export function circumstancesOf(position: Position, unit: Unit, weapon: Weapon, target: Unit): Circumstances {
  return {
    isFlanking: isFlanking(position, unit, target),
    sharpshooterRange: unit.ability === "Sharpshooter" ? inchesBetween(unit.at, target.at) : undefined,
    cost: attackCost(position, unit, weapon),
    ...defencesOf(position, unit, weapon.type, target),
  };
}

export function strikeAt(position: Position, unit: Unit, weapon: Weapon, target: Unit): Strike {
  return strikeWith(weapon, circumstancesOf(position, unit, weapon, target));
}

/** TMM-Y3. */
export function blastAt(position: Position, thrower: Unit, target: Unit): Strike {
  const strike = strikeWith(GRENADE, { ...defencesOf(position, thrower, "Kinetic", target), isFlanking: false });
  return { ...strike, isFriendly: target.seat === thrower.seat };
}

/** The average injuries for each SP that the attack costs. */
export function yieldOf(strike: Strike): number {
  return averageInjuries(strike) / (strike.cost ?? 1);
}

/** The weapon of that kind that does most for its SP, of those that the unit can use on the target now. */
export function bestWeapon(position: Position, unit: Unit, target: Unit, kind?: AttackKind): Weapon | undefined {
  const usable = weaponsFor(unit, kind).filter((weapon) => !whyNotAttack(position, unit, weapon, target));
  return best(usable, (weapon) => yieldOf(strikeAt(position, unit, weapon, target)));
}
