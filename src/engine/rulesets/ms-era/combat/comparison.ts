import { sum } from "../../../lists.js";

export const FACES = [1, 2, 3, 4, 5, 6] as const;

/**
 * How many dice show each face. Order never matters, so this is all there is to a roll. It is one number with a digit
 * for each face and the sixes foremost, so rolls add with `+`, and the odds can go through millions of them.
 */
export type Tally = number;

/** More than any pool has dice. */
const BASE = 256;
const PLACES = [0, ...FACES.map((face) => BASE ** (face - 1))];

/** One die. */
export function die(face: number): Tally {
  return PLACES[face] ?? 0;
}

export function tallyOf(dice: readonly number[]): Tally {
  return sum(dice.map(die));
}

/** The roll must have a die. */
export function lowestDie(roll: Tally): Tally {
  let lowest = 1;
  while (lowest < roll && Number.isInteger(roll / (lowest * BASE))) lowest *= BASE;
  return lowest;
}

export function highToLow(dice: readonly number[]): number[] {
  return dice.toSorted((a, b) => b - a);
}

/**
 * Positive if the first roll wins, negative if the second does, and 0 for a tie (ME-DICE-1, ME-DICE-2).
 * Comparing pair by pair comes to this: whoever has more of the highest face on which they differ wins.
 */
export function compareRolls(first: Tally, second: Tally): number {
  return first - second;
}

function diceAboveBest(roll: Tally, other: Tally): number {
  let above = 0;
  let rest = roll;
  for (let place = die(6); place > other && rest > 0; place /= BASE) {
    const dice = Math.floor(rest / place);
    above += dice;
    rest -= dice * place;
  }
  return above;
}

/** Hits on the defender (ME-DICE-3), or, if negative, counter-hits on the attacker (ME-MELEE-3). */
export function netHits(attack: Tally, defence: Tally, counters: boolean): number {
  if (compareRolls(attack, defence) > 0) return Math.max(1, diceAboveBest(attack, defence));
  return counters ? 0 - diceAboveBest(defence, attack) : 0;
}
