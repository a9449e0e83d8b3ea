import { die, FACES, lowestDie, netHits, type Tally } from "./comparison.js";

/**
 * An Ace's best play, by expected net hits (ME-ASYNC-2). A higher die never makes a roll worse,
 * so the only question is whether to reroll the lowest. It keeps its dice unless a reroll gains something.
 */

export interface Stakes {
  readonly counters: boolean;
  readonly defenderHasAce: boolean;
}

/** What a roll becomes when its lowest die is rerolled to this face. */
export function rerolled(roll: Tally, face: number): Tally {
  return roll - lowestDie(roll) + die(face);
}

/** Expectations are kept as sums over six faces, so that ties are exact. */
function netAfterDefenderReroll(attack: Tally, defence: Tally, counters: boolean): number {
  const kept = defence - lowestDie(defence);
  let total = 0;
  for (let face = 1; face <= FACES.length; face++) total += netHits(attack, kept + die(face), counters);
  return total;
}

export function shouldDefenderReroll(attack: Tally, defence: Tally, counters: boolean): boolean {
  return netAfterDefenderReroll(attack, defence, counters) < FACES.length * netHits(attack, defence, counters);
}

function netAfterReply(attack: Tally, defence: Tally, { counters, defenderHasAce }: Stakes): number {
  const kept = FACES.length * netHits(attack, defence, counters);
  return defenderHasAce ? Math.min(kept, netAfterDefenderReroll(attack, defence, counters)) : kept;
}

/** The attacker decides first, expecting a defending Ace to play its best (ME-ACE-3). */
export function shouldAttackerReroll(attack: Tally, defence: Tally, stakes: Stakes): boolean {
  const kept = attack - lowestDie(attack);
  let total = 0;
  for (let face = 1; face <= FACES.length; face++) total += netAfterReply(kept + die(face), defence, stakes);
  return total > FACES.length * netAfterReply(attack, defence, stakes);
}
