import { FACES, netHits, rankOfDie, type Tally, tallyOfRank } from "./comparison.js";

/**
 * An Ace's best play, by expected net hits (ME-ASYNC-2). A higher die never makes a roll worse,
 * so the only question is whether to reroll the lowest. It keeps its dice unless a reroll gains something.
 */

export interface Stakes {
  readonly counters: boolean;
  readonly defenderHasAce: boolean;
}

/** A roll as it fell, and the six rolls that rerolling its lowest die can give. */
export interface Prospects {
  readonly kept: Tally;
  readonly rerolls: readonly Tally[];
}

export function prospectsOf(kept: Tally): Prospects {
  const others = kept.rank - rankOfDie(kept.lowest);
  return { kept, rerolls: FACES.map((face) => tallyOfRank(others + rankOfDie(face))) };
}

/** Expectations are kept as sums over six faces, so that ties are exact. */
function netAfterReroll(attack: Tally, defence: Prospects, counters: boolean): number {
  let total = 0;
  for (const reply of defence.rerolls) total += netHits(attack, reply, counters);
  return total;
}

export function shouldDefenderReroll(attack: Tally, defence: Prospects, counters: boolean): boolean {
  return netAfterReroll(attack, defence, counters) < FACES.length * netHits(attack, defence.kept, counters);
}

function netAfterBestReply(attack: Tally, defence: Prospects, { counters, defenderHasAce }: Stakes): number {
  const kept = FACES.length * netHits(attack, defence.kept, counters);
  return defenderHasAce ? Math.min(kept, netAfterReroll(attack, defence, counters)) : kept;
}

/** The attacker decides first, expecting a defending Ace to play its best (ME-ACE-3). */
export function shouldAttackerReroll(attack: Prospects, defence: Prospects, stakes: Stakes): boolean {
  let total = 0;
  for (const roll of attack.rerolls) total += netAfterBestReply(roll, defence, stakes);
  return total > FACES.length * netAfterBestReply(attack.kept, defence, stakes);
}
