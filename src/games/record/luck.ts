import type { AttackDeed, HitOdds } from "../../engine/chronicle.js";
import { sum } from "../../engine/lists.js";
import { type Seat, sideName } from "../../engine/seat.js";
import { count } from "../../engine/words.js";

interface Hits {
  readonly actual: number;
  readonly expected: number;
}

export interface Luck {
  readonly seat: Seat;
  readonly scored: Hits;
  readonly taken: Hits;
  /** Hits scored less hits taken, as standard deviations above what the odds gave. */
  readonly deviations: number;
}

/** An attack, and whether the side in question made it (1) or met it (−1). */
export interface Involvement {
  readonly attack: AttackDeed;
  readonly sign: 1 | -1;
}

/** The mean of something that depends on the hits. */
export function meanOf(odds: HitOdds, worth: (hits: number) => number): number {
  return sum([...odds].map(([hits, chance]) => chance * worth(hits)));
}

function varianceOf(odds: HitOdds): number {
  const mean = meanOf(odds, (hits) => hits);
  return meanOf(odds, (hits) => (hits - mean) ** 2);
}

export function luckOf(seat: Seat, involvements: readonly Involvement[]): Luck {
  const total = (direction: number): Hits => ({
    actual: sum(involvements.map(({ attack, sign }) => Math.max(0, attack.hits * sign * direction))),
    expected: sum(
      involvements.map(({ attack, sign }) => meanOf(attack.odds, (hits) => Math.max(0, hits * sign * direction))),
    ),
  });
  const scored = total(1);
  const taken = total(-1);
  const surplus = scored.actual - scored.expected - (taken.actual - taken.expected);
  const spread = Math.sqrt(sum(involvements.map(({ attack }) => varianceOf(attack.odds))));
  return { seat, scored, taken, deviations: spread > 0 ? surplus / spread : 0 };
}

function verdictOf(deviations: number): string {
  if (Math.abs(deviations) < 1) return "ordinary luck";
  return `${Math.abs(deviations) < 2 ? "" : "very "}${deviations > 0 ? "lucky" : "unlucky"}`;
}

/** "Red, lucky: scored 9 hits (7.2 expected), took 4 (5.1)." */
export function describeLuck({ seat, scored, taken, deviations }: Luck): string {
  const attack = `scored ${count(scored.actual, "hit")} (${scored.expected.toFixed(1)} expected)`;
  return `${sideName(seat)}, ${verdictOf(deviations)}: ${attack}, took ${taken.actual} (${taken.expected.toFixed(1)}).`;
}
