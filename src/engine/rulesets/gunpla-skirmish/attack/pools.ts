import { present } from "../../../basics/lists.js";
import { AP, PARTS, TO_DODGE, TO_HIT, TO_HIT_WEAPON, TO_PENETRATE, TORSO_HITS } from "../data/figures.js";
import type { Armament } from "../forces/design.js";
import type { Unit } from "../state.js";
import { hasBarrier, isGun, isHandHeld, isPart, isRevealed, weaponOf, whyNotDodge } from "../unit.js";
import { type Bonus, type Check, checkOf, hopeless } from "./checks.js";

/** What the damage rules need to know of the attack or blast that hit. */
export interface Impact {
  /** The part, or the id of the weapon, that is hit. A high AP aimed at the cockpit hits the torso (GS-P8). */
  readonly lands: string;
  readonly ap: number;
  readonly isBludgeon: boolean;
}

/** A volley or a strike, ready to be rolled or to have its odds worked out. */
export interface Blow extends Impact {
  readonly aim: string;
  readonly shots: number;
  readonly hit: Check;
  readonly dodge: Check;
  /** Absent where a hit needs no roll to do damage (GS-A4, GS-P9). */
  readonly penetrate?: Check;
  /** How many damaging hits destroy what it lands on. */
  readonly toDestroy: number;
}

export interface ShotConditions {
  readonly isAimed: boolean;
  readonly isPressed: boolean;
}

function when(applies: boolean, reason: string, amount: number): Bonus {
  return { reason, amount: applies ? amount : 0 };
}

/** GS-P10, GS-P14, GS-A4. */
export function aimsAt(target: Unit): string[] {
  if (target.wreck) return ["torso"];
  const parts = PARTS.filter((part) => part === "cockpit" || !target.lost.includes(part));
  return [...parts, ...target.weapons.filter(isHandHeld).map(({ id }) => id)];
}

export function aimName(target: Unit, aim: string): string {
  return isPart(aim) ? aim : weaponOf(target, aim).name;
}

/** "arm" for "left arm", which players may type instead. */
export function withoutSide(aim: string): string {
  return aim.replace(/^(left|right) /, "");
}

export function penetration(target: Unit, ap: number, bonuses: readonly Bonus[] = [], isShielded = false): Check {
  const armour = isShielded ? "S" : target.armour;
  const against = `${isShielded ? "Barrier, " : ""}armour ${armour} is`;
  return checkOf("Penetrate", against, TO_PENETRATE[armour], [{ reason: "AP", amount: ap }, ...bonuses]);
}

function dodgeOf(target: Unit): Check {
  const hindrance = whyNotDodge(target);
  if (hindrance) return hopeless("Dodge", hindrance);
  return checkOf("Dodge", "a dodge is", TO_DODGE, [{ reason: "Mobility", amount: target.mobility }]);
}

/** GS-P7, GS-P10, GS-P14, GS-S5. */
function hitsToDestroy(target: Unit, lands: string, ap: number): number {
  if (!isPart(lands)) return present(weaponOf(target, lands).strength, "a hand-held weapon's strength");
  if (lands !== "torso" || target.wreck || ap >= AP.explodesTorso) return 1;
  return TORSO_HITS - target.torsoHits;
}

function blowOf(
  target: Unit,
  aim: string,
  { ap, shots, isBludgeon }: Pick<Blow, "ap" | "shots" | "isBludgeon">,
  toHit: readonly Bonus[],
  pierce: (lands: string) => Check,
): Blow {
  const lands = aim === "cockpit" && ap > AP.mostForCockpit ? "torso" : aim;
  const isExposed = !isPart(lands) || (lands === "cockpit" && isRevealed(target));
  const penetrate = isExposed ? undefined : pierce(lands);
  const detour = `AP over ${AP.mostForCockpit} goes to the torso`;
  return {
    shots,
    isBludgeon,
    aim,
    lands,
    ap,
    hit: isPart(aim)
      ? checkOf("Hit", `the ${aim} is`, TO_HIT[aim], toHit)
      : checkOf("Hit", "a weapon is", TO_HIT_WEAPON, toHit),
    dodge: dodgeOf(target),
    penetrate: penetrate && lands !== aim ? { ...penetrate, reasons: `${detour}, ${penetrate.reasons}` } : penetrate,
    toDestroy: hitsToDestroy(target, lands, ap),
  };
}

function isVital(aim: string): boolean {
  return aim === "torso" || aim === "cockpit";
}

/** GS-R1, GS-R2, GS-P1, GS-M6, GS-E3. */
export function shotBlow(shooter: Unit, target: Unit, weapon: Armament, aim: string, conditions: ShotConditions): Blow {
  const toHit = [
    { reason: "Accuracy", amount: shooter.pilot.accuracy },
    when(conditions.isAimed, "aimed", 1),
    when(conditions.isPressed && shooter.pilot.trait !== "Nerves of Steel", "Under Pressure", -1),
    when(shooter.lost.includes("head"), "head lost", -1),
    when(target.posture === "kneeling", "kneeling", -1),
  ];
  const isShielded = isVital(aim) && hasBarrier(target);
  const { ap, shots } = weapon;
  return blowOf(target, aim, { ap, shots, isBludgeon: false }, toHit, () => penetration(target, ap, [], isShielded));
}

/** GS-W14. */
function meleeAp(weapon: Armament): number {
  return isGun(weapon) ? AP.club : weapon.ap;
}

export function meleeName(weapon: Armament): string {
  return isGun(weapon) ? `${weapon.name} as a club` : weapon.name;
}

/** GS-K1a, GS-K2a, GS-K3a. */
export function strikeBlow(striker: Unit, target: Unit, weapon: Armament, aim: string): Blow {
  const ap = meleeAp(weapon);
  const isBludgeon = weapon.edge === "bludgeoning";
  const piercing = when(weapon.edge === "piercing" && isVital(aim), "piercing", 1);
  const toHit = [
    when(weapon.edge === "slashing" && isPart(aim) && !isVital(aim), "slashing", 1),
    piercing,
    when(isBludgeon && striker.pilot.trait === "Untrained", "Rookie with a bludgeon", -1),
  ];
  const pierce = (lands: string): Check =>
    penetration(target, ap, [piercing, when(isBludgeon && lands === "torso", "bludgeoning", -1)]);
  return blowOf(target, aim, { ap, shots: 1, isBludgeon }, toHit, pierce);
}
