import { mapped } from "../../../basics/lists.js";
import { FACES, netHits, rankOfDie, type Tally, tallyOfRank } from "./comparison.js";
import type { Contest } from "./pools.js";

/**
 * An Ace's best play, by the expected hits that count (ME-ASYNC-2). A higher die never makes a roll worse,
 * so the only question is whether to reroll the lowest. It keeps its dice unless a reroll gains something.
 */

export type Stakes = Pick<Contest, "counters" | "defenderHasAce" | "lethalHits" | "lethalCounterHits">;

/** Net hits, leaving out any beyond those that destroy whoever takes them. */
export function hitsThatCount(net: number, { lethalHits, lethalCounterHits }: Stakes): number {
  return Math.max(-lethalCounterHits, Math.min(net, lethalHits));
}

/** More than all the surplus hits of 36 outcomes could add up to. */
const WEIGHT_OF_A_HIT = 2 ** 14;

/** To the attacker. Surplus hits make a Sacrifice harder, so they settle a choice that is otherwise level. */
export function worthOfNet(net: number, stakes: Stakes): number {
  return WEIGHT_OF_A_HIT * hitsThatCount(net, stakes) + net;
}

function worthOf(attack: Tally, defence: Tally, stakes: Stakes): number {
  return worthOfNet(netHits(attack, defence, stakes.counters), stakes);
}

/** A roll as it fell, and the six rolls that rerolling its lowest die can give. */
export interface Prospects {
  readonly kept: Tally;
  readonly rerolls: readonly Tally[];
}

export function prospectsOf(kept: Tally): Prospects {
  const others = kept.rank - rankOfDie(kept.lowest);
  return { kept, rerolls: mapped(FACES, (face) => tallyOfRank(others + rankOfDie(face))) };
}

/** Expectations are kept as sums over six faces, so that ties are exact. */
function worthAfterReroll(attack: Tally, defence: Prospects, stakes: Stakes): number {
  let total = 0;
  for (const reply of defence.rerolls) total += worthOf(attack, reply, stakes);
  return total;
}

export function shouldDefenderReroll(attack: Tally, defence: Prospects, stakes: Stakes): boolean {
  return worthAfterReroll(attack, defence, stakes) < FACES.length * worthOf(attack, defence.kept, stakes);
}

function worthAfterBestReply(attack: Tally, defence: Prospects, stakes: Stakes): number {
  const kept = FACES.length * worthOf(attack, defence.kept, stakes);
  return stakes.defenderHasAce ? Math.min(kept, worthAfterReroll(attack, defence, stakes)) : kept;
}

/** The attacker decides first, expecting a defending Ace to play its best (ME-ACE-3). */
export function shouldAttackerReroll(attack: Prospects, defence: Prospects, stakes: Stakes): boolean {
  let total = 0;
  for (const roll of attack.rerolls) total += worthAfterBestReply(roll, defence, stakes);
  return total > FACES.length * worthAfterBestReply(attack.kept, defence, stakes);
}
