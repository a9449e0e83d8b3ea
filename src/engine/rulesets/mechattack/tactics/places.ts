import type { Square } from "../../../board/square.js";
import type { Unit } from "../state.js";
import { assaultRange, gapsFrom, type Matchup } from "./matchups.js";
import type { Situation } from "./situation.js";

/** The share of its gain that an attack lined up for the next round is worth now. */
const NEXT_ROUND = 0.3;
/** What each square between a unit and its nearest prey costs, until it is near enough. */
const PER_SQUARE = 0.03;
const NEAR_ENOUGH = 4;

/** Values the attacks that a square offers for the next round, and closing with the enemy. */
export function placeWorthOf(situation: Situation, unit: Unit, matchups: readonly Matchup[]): (at: Square) => number {
  const prey = matchups
    .filter(({ shot, assault }) => shot > 0 || assault > 0)
    .map(({ target: { at }, shot, assault }) => ({
      shot,
      assault,
      sight: situation.mapCache.sightFrom(at),
      gapTo: gapsFrom(situation, unit, at),
    }));
  if (situation.isLastRound || prey.length === 0) return () => 0;
  const range = assaultRange(unit);
  return (at) => {
    let nearest = Number.POSITIVE_INFINITY;
    let gain = 0;
    for (const { shot, assault, sight, gapTo } of prey) {
      const gap = gapTo(at);
      nearest = Math.min(nearest, gap);
      gain = Math.max(gain, sight.has(at) ? shot : 0, gap <= range ? assault : 0);
    }
    return NEXT_ROUND * gain - PER_SQUARE * Math.max(NEAR_ENOUGH, nearest);
  };
}
