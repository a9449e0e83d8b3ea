export const FACES = [1, 2, 3, 4, 5, 6] as const;

/**
 * A roll as one number, with a digit for how many dice show each face and the sixes foremost. Order never matters, so
 * this is all there is to a roll, and ranks add up as their dice do.
 */
export type Rank = number;

/** More than any pool has dice. */
const BASE = 256;
const RANKS = [0, ...FACES.map((face) => BASE ** (face - 1))];

export function rankOfDie(face: number): Rank {
  return RANKS[face] ?? 0;
}

/** A roll with all that comparing it takes, because the odds compare each one thousands of times. */
export interface Tally {
  readonly rank: Rank;
  readonly best: number;
  readonly lowest: number;
  /** By face, how many dice are higher. */
  readonly above: readonly number[];
}

export function tallyOfRank(rank: Rank): Tally {
  const above = [0, 0, 0, 0, 0, 0, 0];
  let best = 0;
  let lowest = 0;
  let rest = rank;
  for (let face = 6; face >= 1; face--) {
    const dice = Math.floor(rest / rankOfDie(face));
    rest -= dice * rankOfDie(face);
    above[face - 1] = (above[face] ?? 0) + dice;
    if (dice > 0) {
      best ||= face;
      lowest = face;
    }
  }
  return { rank, best, lowest, above };
}

export function tallyOf(dice: readonly number[]): Tally {
  return tallyOfRank(dice.reduce((rank, face) => rank + rankOfDie(face), 0));
}

/**
 * Whether the first roll wins (ME-DICE-1, ME-DICE-2).
 * Comparing pair by pair comes to this: whoever has more of the highest face on which they differ wins.
 */
export function beats(first: Tally, second: Tally): boolean {
  return first.rank > second.rank;
}

/** Hits on the defender (ME-DICE-3), or, if negative, counter-hits on the attacker (ME-MELEE-3). */
export function netHits(attack: Tally, defence: Tally, counters: boolean): number {
  if (beats(attack, defence)) return Math.max(1, attack.above[defence.best] ?? 0);
  return counters ? 0 - (defence.above[attack.best] ?? 0) : 0;
}
