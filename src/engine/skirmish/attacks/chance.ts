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
