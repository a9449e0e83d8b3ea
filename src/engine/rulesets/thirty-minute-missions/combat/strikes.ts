import { range, sum } from "../../../lists.js";
import { count } from "../../../words.js";
import { HEAVY_INJURIES, RESISTS_ON, SP_DIE } from "../data/figures.js";
import { chanceOf, type Die, type Roll, type Roller } from "./dice.js";

/** One attack on one model. The roll, its wording and its odds all read this, in a game and in a quick roll. */
export interface Strike {
  readonly die: number;
  /** Why a 1 also hits (TMM-A4, TMM-X5). */
  readonly onOnes?: "Finesse" | "Sharpshooter";
  readonly isHeavy: boolean;
  readonly isShielded: boolean;
  readonly isResisted: boolean;
  /** The SP that another try would cost. A grenade's blast has no second try. */
  readonly cost?: number;
  /** A blast on the thrower's own side, where a miss is the good result. */
  readonly isFriendly?: boolean;
}

export interface Struck {
  readonly strike: Strike;
  readonly injury: Roll;
  readonly heavy?: Roll;
  readonly resistance?: number;
  readonly result: "miss" | "glance" | "absorbed" | "resisted" | "hit";
  readonly injuries: number;
}

export const AVERAGE_SP = (SP_DIE + 1) / 2;
const MOST_INJURIES = Math.max(...HEAVY_INJURIES);

/** TMM-A2. */
function isHit({ die, onOnes }: Strike, face: number): boolean {
  return face === die || (face === 1 && onOnes !== undefined);
}

function injuryDie(strike: Strike): Die {
  return {
    label: "injury die",
    sides: strike.die,
    worth: (face) => Number(strike.isFriendly ? !isHit(strike, face) : isHit(strike, face)),
    result: (face) => `${isHit(strike, face) ? "a hit" : "a miss"}${strike.isFriendly ? " on your own side" : ""}`,
    isBargain: strike.cost === undefined || strike.cost > AVERAGE_SP,
  };
}

function heavyInjuries(face: number): number {
  return HEAVY_INJURIES[face - 1] ?? 0;
}

/** TMM-A5. */
const HEAVY_DIE: Die = {
  label: "Heavy die",
  sides: HEAVY_INJURIES.length,
  worth: heavyInjuries,
  result: (face) => (heavyInjuries(face) === 0 ? "a miss" : count(heavyInjuries(face), "injury", "injuries")),
  isBargain: true,
};

/** TMM-A10. The defender's resistance die is never rerolled, so it is rolled apart. */
export function rollStrike(strike: Strike, roll: Roller, rollResistance: () => number): Struck {
  const injury = roll(injuryDie(strike));
  if (!isHit(strike, injury.face)) return { strike, injury, result: "miss", injuries: 0 };
  const heavy = strike.isHeavy ? roll(HEAVY_DIE) : undefined;
  const injuries = heavy ? heavyInjuries(heavy.face) : 1;
  const rolls = { strike, injury, heavy };
  if (injuries === 0) return { ...rolls, result: "glance", injuries };
  if (strike.isShielded) return { ...rolls, result: "absorbed", injuries: 0 };
  const resistance = strike.isResisted ? rollResistance() : undefined;
  if (resistance !== undefined && resistance >= RESISTS_ON)
    return { ...rolls, resistance, result: "resisted", injuries: 0 };
  return { ...rolls, resistance, result: "hit", injuries };
}

/** The chance of so many injuries, before shield and resistance, with rerolls spent on each failure in turn. */
function chanceToDeal(strike: Strike, injuries: number, rerolls: number): number {
  const hit = chanceOf({ sides: strike.die }, (face) => isHit(strike, face));
  const glance = chanceOf(HEAVY_DIE, (face) => heavyInjuries(face) === 0);
  const exactly = chanceOf(HEAVY_DIE, (face) => heavyInjuries(face) === injuries);
  const afterHit = (left: number): number =>
    strike.isHeavy ? exactly * sum(range(0, left).map((spent) => glance ** spent)) : Number(injuries === 1);
  return sum(range(0, rerolls).map((spent) => (1 - hit) ** spent * hit * afterHit(rerolls - spent)));
}

/** The chance of each number of injuries, from none up. */
export function spreadOf(strike: Strike, rerolls = 0): number[] {
  const unresisted = strike.isResisted ? chanceOf({ sides: 6 }, (face) => face < RESISTS_ON) : 1;
  const through = strike.isShielded ? 0 : unresisted;
  const some = range(1, strike.isHeavy ? MOST_INJURIES : 1).map(
    (injuries) => through * chanceToDeal(strike, injuries, rerolls),
  );
  return [1 - sum(some), ...some];
}

export function chanceToInjure(strike: Strike, rerolls = 0): number {
  return sum(spreadOf(strike, rerolls).slice(1));
}

export function averageInjuries(strike: Strike): number {
  return sum(spreadOf(strike).map((chance, injuries) => chance * injuries));
}
