export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** How many dice show each face; index 0 is unused. Order never matters, so this is all there is to a roll. */
export type Tally = readonly number[];

export function tallyOf(dice: readonly number[]): Tally {
  const tally = [0, 0, 0, 0, 0, 0, 0];
  for (const face of dice) tally[face] = (tally[face] ?? 0) + 1;
  return tally;
}

export function highToLow(dice: readonly number[]): number[] {
  return dice.toSorted((a, b) => b - a);
}

/**
 * Positive if the first roll wins, negative if the second does, and 0 for a tie (ME-DICE-1, ME-DICE-2).
 * Comparing pair by pair comes to this: whoever has more of the highest face on which they differ wins.
 */
export function compareRolls(first: Tally, second: Tally): number {
  for (let face = 6; face >= 1; face--) {
    if (first[face] !== second[face]) return (first[face] ?? 0) - (second[face] ?? 0);
  }
  return 0;
}

function diceAboveBest(roll: Tally, other: Tally): number {
  let above = 0;
  for (let face = 6; face >= 1 && !other[face]; face--) above += roll[face] ?? 0;
  return above;
}

/** Hits on the defender (ME-DICE-3), or, if negative, counter-hits on the attacker (ME-MELEE-3). */
export function netHits(attack: Tally, defence: Tally, counters: boolean): number {
  if (compareRolls(attack, defence) > 0) return Math.max(1, diceAboveBest(attack, defence));
  return counters ? 0 - diceAboveBest(defence, attack) : 0;
}
