import { mapped, sum } from "../../../../basics/lists.js";
import { memoised } from "../../../../basics/memo.js";
import { worthOfNet } from "../ace.js";
import { FACES, netHits, type Rank, rankOfDie, tallyOf, tallyOfRank } from "../comparison.js";
import { addNet, chancesOfFace, type Sizes, type Totals } from "./totals.js";

/**
 * An Ace with one die risks its best die by rerolling, so its choice turns on how many of every face the other side
 * has. No two of those rolls can be counted as one, and 100 dice have 96 million.
 */

/** Twelve dice can fall in 6,188 ways. */
export const MOST_EXACT_AGAINST_LONE_DIE = 12;
const SAMPLES = 2000;

function isAttackerLone({ attack, attackerHasAce }: Sizes): boolean {
  return attackerHasAce && attack === 1;
}

export function hasLoneAceDie(sizes: Sizes): boolean {
  return isAttackerLone(sizes) || (sizes.defenderHasAce && sizes.defence === 1);
}

export function isSampled(sizes: Sizes): boolean {
  return hasLoneAceDie(sizes) && Math.max(sizes.attack, sizes.defence) > MOST_EXACT_AGAINST_LONE_DIE;
}

/** With all rolls laid end to end by their chances, the share of evenly spaced samples that falls in one stretch. */
function shareOfSamples(start: number, chance: number): number {
  return (Math.round((start + chance) * SAMPLES) - Math.round(start * SAMPLES)) / SAMPLES;
}

/** How one roll fares against each face of the lone die, from the 1 up: its net hits, and their worth to the attacker. */
interface Results {
  readonly nets: readonly number[];
  readonly worths: readonly number[];
  readonly totalWorth: number;
}

const LONE_DICE = FACES.map((face) => tallyOf([face]));
const SIDES = FACES.length;

function resultsOf(sizes: Sizes, rank: Rank): Results {
  const roll = tallyOfRank(rank);
  const nets = mapped(LONE_DICE, (die) =>
    isAttackerLone(sizes) ? netHits(die, roll, sizes.counters) : netHits(roll, die, sizes.counters),
  );
  const worths = mapped(nets, (net) => worthOfNet(net, sizes));
  return { nets, worths, totalWorth: sum(worths) };
}

/** The choices of `ace.ts`, made for all six faces of the attacker's die at once. */
function addLoneAttacks(totals: Totals, kept: Results, rerolls: readonly Results[], chance: number): void {
  const replies = mapped(kept.worths, (worth, face) => {
    let ifRerolled = 0;
    for (const { worths } of rerolls) ifRerolled += worths[face] ?? 0;
    const isRerolled = rerolls.length > 0 && ifRerolled < SIDES * worth;
    return isRerolled ? { finals: rerolls, worth: ifRerolled } : { finals: [kept], worth: SIDES * worth };
  });
  let total = 0;
  for (const { worth } of replies) total += worth;
  const rerolled = replies.filter(({ worth }) => total > SIDES * worth).length;
  replies.forEach(({ finals, worth }, face) => {
    const share = (Number(total <= SIDES * worth) + rerolled / SIDES) / SIDES;
    for (const { nets } of finals) addNet(totals, nets[face] ?? 0, (chance * share) / finals.length);
  });
}

/** The choices of `ace.ts`, made for all six faces of the defender's die at once. */
function addLoneDefences(totals: Totals, kept: Results, rerolls: readonly Results[], chance: number): void {
  const afterReply = ({ worths, totalWorth }: Results, face: number): number =>
    Math.min(SIDES * (worths[face] ?? 0), totalWorth);
  for (let face = 0; face < SIDES; face++) {
    let ifRerolled = 0;
    for (const final of rerolls) ifRerolled += afterReply(final, face);
    const finals = rerolls.length > 0 && ifRerolled > SIDES * afterReply(kept, face) ? rerolls : [kept];
    const share = chance / SIDES / finals.length;
    for (const { nets, worths, totalWorth } of finals) {
      if (totalWorth < SIDES * (worths[face] ?? 0)) for (const net of nets) addNet(totals, net, share / SIDES);
      else addNet(totals, nets[face] ?? 0, share);
    }
  }
}

export function addLoneDieRolls(totals: Totals): void {
  const { sizes } = totals;
  const results = memoised((rank: Rank) => resultsOf(sizes, rank));
  const shareOf = isSampled(sizes) ? shareOfSamples : (_: number, chance: number): number => chance;
  const [add, otherHasAce] = isAttackerLone(sizes)
    ? [addLoneAttacks, sizes.defenderHasAce]
    : [addLoneDefences, sizes.attackerHasAce];
  function addRoll(rank: Rank, chance: number): void {
    const others = rank - rankOfDie(tallyOfRank(rank).lowest);
    add(totals, results(rank), otherHasAce ? mapped(FACES, (face) => results(others + rankOfDie(face))) : [], chance);
  }
  function deal(face: number, shown: Rank, left: number, start: number, chance: number): void {
    const chances = chancesOfFace(face, left);
    let from = start;
    for (let dice = 0; dice <= left; dice++) {
      const stretch = chance * (chances[dice] ?? 0);
      const share = shareOf(from, stretch);
      const rank = shown + dice * rankOfDie(face);
      if (share > 0 && face > 2) deal(face - 1, rank, left - dice, from, stretch);
      else if (share > 0) addRoll(rank + (left - dice) * rankOfDie(1), share);
      from += stretch;
    }
  }
  deal(6, 0, Math.max(sizes.attack, sizes.defence), 0, 1);
}
