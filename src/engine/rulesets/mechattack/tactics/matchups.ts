import { distance, type Square } from "../../../board/square.js";
import { assaultPool } from "../attack/assault.js";
import { isInfantry } from "../forces/design.js";
import { rateOf } from "../movement/ways.js";
import type { Unit } from "../state.js";
import { type Shot, shotsAt } from "./shots.js";
import type { Situation } from "./situation.js";

/** What one unit could do to another, wherever the two stand. */
export interface Matchup {
  readonly target: Unit;
  readonly shots: readonly Shot[];
  /** The gain of one action's shooting, and of two. */
  readonly shot: number;
  readonly barrage: number;
  /** The gain of an assault, or 0 if the unit could not or would not make one. */
  readonly assault: number;
}

/** The loser is out of play, so an assault stakes every attacker against the target (MA-A3, MA-I7). */
export function weighAssault(
  { mapCache, worth }: Situation,
  unit: Unit,
  target: Unit,
  companions: readonly Unit[] = [],
) {
  const chance = mapCache.assaultChance(assaultPool(unit, companions), assaultPool(target));
  const stake = companions.reduce((total, base) => total + worth(base), worth(unit));
  return { chance, gain: chance * worth(target) - (1 - chance) * stake };
}

export function canAssault({ body, knockouts }: Unit): boolean {
  return body !== "vehicle" && knockouts.length === 0;
}

export function matchupOf(situation: Situation, unit: Unit, target: Unit): Matchup {
  const shots = shotsAt(situation, unit, target);
  return {
    target,
    shots,
    shot: Math.max(0, ...shots.map(({ gain }) => gain)),
    barrage: Math.max(0, ...shots.map(({ twice }) => twice)),
    assault: canAssault(unit) ? Math.max(0, weighAssault(situation, unit, target).gain) : 0,
  };
}

/** How far the unit would have to go between the anchor and any square, leaving aside turns and other units. */
export function gapsFrom({ mapCache }: Situation, unit: Unit, anchor: Square): (at: Square) => number {
  if (isInfantry(unit)) return (at) => distance(anchor, at);
  const walks = mapCache.walksFrom(anchor);
  return (at) => walks.get(at)?.length ?? distance(anchor, at) + rateOf(unit);
}

/** The widest gap that an assault can close, since it ends a step short of its target. */
export function assaultRange(unit: Unit): number {
  return rateOf(unit) + Math.SQRT2;
}
