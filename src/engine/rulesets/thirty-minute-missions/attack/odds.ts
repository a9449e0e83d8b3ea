import { range, sum } from "../../../basics/lists.js";
import { HEAVY_INJURIES, RESISTS_ON } from "../data/figures.js";
import { HEAVY_DIE, heavyInjuries, isHit, type Strike } from "./pools.js";
import { chanceOfFaces } from "./rerolls.js";

const MOST_INJURIES = Math.max(...HEAVY_INJURIES);

/** The chance that the heavy die gives each number of injuries, from none up. */
const HEAVY_CHANCES = range(0, MOST_INJURIES).map((injuries) =>
  chanceOfFaces(HEAVY_DIE, (face) => heavyInjuries(face) === injuries),
);

/** The chance of so many injuries, before shield and resistance, with rerolls spent on each failure in turn. */
function chanceToDeal(strike: Strike, injuries: number, rerolls: number): number {
  const hit = chanceOfFaces({ sides: strike.die }, (face) => isHit(strike, face));
  const [glance = 0] = HEAVY_CHANCES;
  const exactly = HEAVY_CHANCES[injuries] ?? 0;
  const afterHit = (left: number): number =>
    strike.isHeavy ? exactly * sum(range(0, left).map((spent) => glance ** spent)) : Number(injuries === 1);
  return sum(range(0, rerolls).map((spent) => (1 - hit) ** spent * hit * afterHit(rerolls - spent)));
}

/** The chance of each number of injuries, from none up. */
export function spreadOf(strike: Strike, rerolls = 0): number[] {
  const unresisted = strike.isResisted ? chanceOfFaces({ sides: 6 }, (face) => face < RESISTS_ON) : 1;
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
