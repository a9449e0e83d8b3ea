import type { Odds } from "../../core/attacks.js";

/** The chance of each number of successes, from none to all, in so many tries. */
export function binomial(tries: number, chance: number): number[] {
  const chances: number[] = [];
  let ways = 1;
  for (let successes = 0; successes <= tries; successes++) {
    chances.push(ways * chance ** successes * (1 - chance) ** (tries - successes));
    ways = (ways * (tries - successes)) / (successes + 1);
  }
  return chances;
}

/** The chance of each total of two independent counts, each given from 0 up. */
export function convolve(first: readonly number[], second: readonly number[]): number[] {
  const totals = new Array<number>(first.length + second.length - 1).fill(0);
  for (const [a, chanceOfA] of first.entries()) {
    for (const [b, chanceOfB] of second.entries()) totals[a + b] = (totals[a + b] ?? 0) + chanceOfA * chanceOfB;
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
