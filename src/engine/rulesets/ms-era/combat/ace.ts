import { FACES, netHits, type Tally } from "./comparison.js";

/**
 * An Ace's best play, by expected net hits (ME-ASYNC-2). A higher die never makes a roll worse,
 * so the only question is whether to reroll the lowest. It keeps its dice unless a reroll gains something.
 */

export interface Stakes {
  readonly counters: boolean;
  readonly defenderHasAce: boolean;
}

/** The six rolls that rerolling the lowest die can give. */
export function rerollsOf(roll: Tally): Tally[] {
  const lowest = roll.findIndex((count) => count > 0);
  return FACES.map((face) => {
    const rerolled = roll.slice();
    rerolled[lowest] = (rerolled[lowest] ?? 0) - 1;
    rerolled[face] = (rerolled[face] ?? 0) + 1;
    return rerolled;
  });
}

// Expectations are kept as sums over six faces, so that ties are exact.
function sumOver(rolls: readonly Tally[], value: (roll: Tally) => number): number {
  let total = 0;
  for (const roll of rolls) total += value(roll);
  return total;
}

export function shouldDefenderReroll(attack: Tally, defence: Tally, counters: boolean): boolean {
  const net = (roll: Tally): number => netHits(attack, roll, counters);
  return sumOver(rerollsOf(defence), net) < FACES.length * net(defence);
}

/** The attacker decides first, expecting a defending Ace to play its best (ME-ACE-3). */
export function shouldAttackerReroll(attack: Tally, defence: Tally, { counters, defenderHasAce }: Stakes): boolean {
  const replies = defenderHasAce ? rerollsOf(defence) : undefined;
  const expected = (roll: Tally): number => {
    const kept = FACES.length * netHits(roll, defence, counters);
    return replies
      ? Math.min(
          kept,
          sumOver(replies, (reply) => netHits(roll, reply, counters)),
        )
      : kept;
  };
  return sumOver(rerollsOf(attack), expected) > FACES.length * expected(attack);
}
