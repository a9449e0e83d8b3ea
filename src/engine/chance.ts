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
