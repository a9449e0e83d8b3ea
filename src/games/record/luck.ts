import { sum } from "../../engine/basics/lists.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import type { Attacked, HitOdds } from "../../engine/core/standard-events.js";

export interface Luck {
  readonly seat: Seat;
  /** The side's hits on others, less the hits on it, beyond what the odds predicted. */
  readonly surplus: number;
  /** The surplus in standard deviations. */
  readonly deviations: number;
}

/** An attack, and whether the side in question made it (1) or was its target (−1). */
export interface Involvement {
  readonly attack: Attacked;
  readonly sign: 1 | -1;
}

/** Returns the expected value of a function of the number of hits. */
export function meanOf(odds: HitOdds, worth: (hits: number) => number): number {
  return sum([...odds].map(([hits, chance]) => chance * worth(hits)));
}

function varianceOf(odds: HitOdds): number {
  const mean = meanOf(odds, (hits) => hits);
  return meanOf(odds, (hits) => (hits - mean) ** 2);
}

export function luckOf(seat: Seat, involvements: readonly Involvement[]): Luck {
  const surplus = sum(
    involvements.map(({ attack, sign }) => sign * (attack.hits - meanOf(attack.odds(), (hits) => hits))),
  );
  const spread = Math.sqrt(sum(involvements.map(({ attack }) => varianceOf(attack.odds()))));
  return { seat, surplus, deviations: spread > 0 ? surplus / spread : 0 };
}

function verdictOf(deviations: number): string {
  if (Math.abs(deviations) < 1) return "ordinary luck";
  return `${Math.abs(deviations) < 2 ? "" : "very "}${deviations > 0 ? "lucky" : "unlucky"}`;
}

/**
 * "Red, lucky: 2.9 hits better than the odds." It gives no total of hits rolled, which shields and overkill would set at
 * odds with the damage in the report's table.
 */
export function describeLuck({ seat, surplus, deviations }: Luck): string {
  const size = Math.abs(surplus).toFixed(1);
  const margin = Number(size) === 0 ? "level with" : `${size} hits ${surplus > 0 ? "better" : "worse"} than`;
  return `${sideName(seat)}, ${verdictOf(deviations)}: ${margin} the odds.`;
}
