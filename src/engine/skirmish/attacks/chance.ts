import { memoised } from "../../basics/memo.js";
import type { Odds } from "../../core/attacks.js";

function binomialAt(chance: number, tries: number): readonly number[] {
  const chances: number[] = [];
  let ways = 1;
  for (let successes = 0; successes <= tries; successes++) {
    chances.push(ways * chance ** successes * (1 - chance) ** (tries - successes));
    ways = (ways * (tries - successes)) / (successes + 1);
  }
  return chances;
}

const MOST_CHANCES_KEPT = 256;
const MOST_POOLS_KEPT = 128;

/** Powers are slow, and the computer asks about the same few dice many thousands of times. */
const binomialsAt = memoised(
  (chance: number) => memoised((tries: number) => binomialAt(chance, tries), undefined, MOST_POOLS_KEPT),
  undefined,
  MOST_CHANCES_KEPT,
);

/** The chance of each number of successes, from none to all, in so many tries. */
export function binomial(tries: number, chance: number): readonly number[] {
  return binomialsAt(chance)(tries);
}

/** The chance of each total of two independent counts, each given from 0 up. */
export function convolve(first: readonly number[], second: readonly number[]): number[] {
  const totals = new Array<number>(first.length + second.length - 1).fill(0);
  for (let a = 0; a < first.length; a++) {
    for (let b = 0; b < second.length; b++) totals[a + b] = (totals[a + b] ?? 0) + (first[a] ?? 0) * (second[b] ?? 0);
  }
  return totals;
}

/** The chance of each number of hits. Negative hits fall on the attacker. */
export type Spread = ReadonlyMap<number, number>;

export function addChance(spread: Map<number, number>, hits: number, chance: number): void {
  spread.set(hits, (spread.get(hits) ?? 0) + chance);
}

/** Turns the chances of some other count, such as failed dice, into the chances of the hits that it gives. */
export function spreadBy(chances: Iterable<readonly [number, number]>, hitsFrom: (count: number) => number): Spread {
  const spread = new Map<number, number>();
  for (const [count, chance] of chances) addChance(spread, hitsFrom(count), chance);
  return spread;
}

export function expected(spread: Spread, worth: (hits: number) => number): number {
  let total = 0;
  for (const [hits, chance] of spread) total += chance * worth(hits);
  return total;
}

export function chanceOf(spread: Spread, isWanted: (hits: number) => boolean): number {
  let total = 0;
  for (const [hits, chance] of spread) if (isWanted(hits)) total += chance;
  return total;
}

/** The rows of a table of odds, from the fewest hits up. */
export function outcomesOf(spread: Spread, label: (hits: number) => string): Odds["outcomes"] {
  return [...spread].sort(([a], [b]) => a - b).map(([hits, chance]) => ({ label: label(hits), chance }));
}
