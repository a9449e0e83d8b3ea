import { sum } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { openSquares } from "../../../board/blocking.js";
import { type Arrival, waysOver } from "../../../board/paths.js";
import { isLineClear } from "../../../board/sight-lines.js";
import type { Square } from "../../../board/square.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { assaultChance, effectSpread } from "../attack/odds.js";
import type { Attack, CrewPool } from "../attack/pools.js";
import { isInfantry } from "../forces/design.js";
import type { Fighter, Scenario } from "../state.js";

/** The share of a unit's worth that is lost to no damage, and then to each Effect (MA-D2). */
const HARM_BY_EFFECT = [0, 0.5, 0.25, 0.15, 0.25, 1, 1];

/** What follows from the map and the dice alone, whatever the position. */
export interface MapCache {
  sightFrom(at: Square): ReadonlySet<Square>;
  /** Every square in sight of one that is within a walk of this length. */
  sightAfterWalk(at: Square, length: number): ReadonlySet<Square>;
  /** The distance round the buildings to each square that is not cut off. */
  walksFrom(at: Square): ReadonlyMap<Square, Arrival>;
  /** The share of the target's worth that the attack is expected to take. */
  harm(attack: Attack, target: Fighter): number;
  assaultChance(attacking: CrewPool, defending: CrewPool): number;
}

function diceKey({ pool, crew }: CrewPool): string {
  return `${poolSize(pool)} ${crew}`;
}

function attackKey(attack: Attack, target: Fighter): string {
  const defence = `${poolSize(attack.defence ?? [])} ${target.armour} ${target.crew}`;
  return `${attack.kind} ${diceKey(attack)} ${defence} ${isInfantry(target)} ${target.knockouts} ${target.weapons.length > 0}`;
}

function harm(attack: Attack, target: Fighter): number {
  return sum(effectSpread(attack, target).map((chance, effect) => chance * (HARM_BY_EFFECT[effect] ?? 0)));
}

export function mapCacheOf({ map }: Scenario): MapCache {
  const open = openSquares(map);
  const blocks = (at: Square): boolean => !open.has(at);
  const sightFrom = memoised((from: Square) => new Set([...open].filter((to) => isLineClear(from, to, blocks))));
  const walk = (from: Square, length: number): Map<Square, Arrival> =>
    waysOver(map, [from], (at) => open.has(at), length);
  function sightAfterWalk(from: Square, length: number): Set<Square> {
    const stops = [...walk(from, length).keys()];
    return new Set([...open].filter((at) => stops.some((stop) => sightFrom(stop).has(at))));
  }
  return {
    sightFrom,
    sightAfterWalk: memoised(sightAfterWalk, (from, length) => `${from} ${length}`),
    walksFrom: memoised((from: Square) => walk(from, Number.POSITIVE_INFINITY)),
    harm: memoised(harm, attackKey),
    assaultChance: memoised(assaultChance, (attacking, defending) => `${diceKey(attacking)} ${diceKey(defending)}`),
  };
}
