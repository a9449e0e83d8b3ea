import { sum } from "../../../../basics/lists.js";
import { memoised } from "../../../../basics/memo.js";
import { type Prospects, prospectsOf } from "../ace.js";
import { type Rank, rankOfDie, tallyOfRank } from "../comparison.js";
import { CLEAR_LEAD } from "./lopsided-rolls.js";
import { addPlayedOut, chancesOfFace, NEGLIGIBLE, type Sizes, type Totals } from "./totals.js";

/**
 * First rolls in which neither side has a clear lead. They are dealt a face at a time from the top, until the lower
 * faces cannot matter. A pair of equal dice changes nothing unless it holds a side's best or lowest die, so such
 * pairs are only counted. That leaves few patterns however large the pools, and each is played out once.
 */

/** One side's roll, part of the way through being dealt, without the pairs that are only counted. */
interface Dealt {
  readonly shown: Rank;
  /** How many dice `shown` holds. */
  readonly dice: number;
  /** By how many dice it is ahead of the other side, over the faces on which it is. */
  readonly lead: number;
  readonly hasMore: boolean;
}

interface Pattern {
  readonly attack: Dealt;
  readonly defence: Dealt;
  /** By the number of pairs left out of it. */
  readonly chances: number[];
}

/** No reroll by each side can undo a lead of this many dice on one face, so all larger leads count as this one. */
const SAFE_LEAD = 3;

function withFace(side: Dealt, face: number, dice: number, opposed: number, hasMore: boolean): Dealt {
  const shown = side.shown + dice * rankOfDie(face);
  return { shown, dice: side.dice + dice, lead: side.lead + Math.max(0, dice - opposed), hasMore };
}

function isLopsided({ attack, defence }: Pattern): boolean {
  return Math.min(attack.dice, defence.dice) === 0 && Math.max(attack.dice, defence.dice) >= CLEAR_LEAD;
}

/** Each side has shown its best die, and the rolls differ by more than the rerolls could undo. */
function isSettled({ attackerHasAce, defenderHasAce }: Sizes, { attack, defence }: Pattern): boolean {
  if (!attack.hasMore && !defence.hasMore) return true;
  if (attack.dice === 0 || defence.dice === 0) return false;
  // A reroll can add a die among those shown and, once a side has shown them all, can also take one away.
  return (
    attack.lead > Number(defenderHasAce) + Number(attackerHasAce && !attack.hasMore) ||
    defence.lead > Number(attackerHasAce) + Number(defenderHasAce && !defence.hasMore)
  );
}

/** The chance that the first count is ahead of the second by a safe lead, with the second being `least` or more. */
function chanceOfSafeLead(first: readonly number[], second: readonly number[], least: number): number {
  let chance = 0;
  let farBehind = 0;
  for (let dice = least + SAFE_LEAD; dice < first.length; dice++) {
    farBehind += second[dice - SAFE_LEAD] ?? 0;
    chance += (first[dice] ?? 0) * farBehind;
  }
  return chance;
}

/** The patterns that dealing one more face can make of this one. */
function dealFace(sizes: Sizes, face: number, { attack, defence, chances }: Pattern): Iterable<Pattern> {
  const next = new Map<number, Pattern>();
  function add(
    ours: number,
    theirs: number,
    weHaveMore: boolean,
    theyHaveMore: boolean,
    pairs: number,
    chance: number,
  ): void {
    // A pattern has fewer than 8 dice of a face.
    const key = 32 * ours + 4 * theirs + 2 * Number(weHaveMore) + Number(theyHaveMore);
    let pattern = next.get(key);
    if (!pattern) {
      pattern = {
        attack: withFace(attack, face, ours, theirs, weHaveMore),
        defence: withFace(defence, face, theirs, ours, theyHaveMore),
        chances: [],
      };
      next.set(key, pattern);
    }
    while (pattern.chances.length <= pairs) pattern.chances.push(0);
    pattern.chances[pairs] = (pattern.chances[pairs] ?? 0) + chance;
  }

  const holdsBest = attack.dice === 0 || defence.dice === 0;
  for (let pairs = 0; pairs < chances.length; pairs++) {
    const chance = chances[pairs] ?? 0;
    if (chance < NEGLIGIBLE) continue;
    const ourLeft = sizes.attack - attack.dice - pairs;
    const theirLeft = sizes.defence - defence.dice - pairs;
    const ourChances = chancesOfFace(face, ourLeft);
    const theirChances = chancesOfFace(face, theirLeft);
    for (let ours = 0; ours <= ourLeft; ours++) {
      const ourChance = chance * (ourChances[ours] ?? 0);
      if (ourChance < NEGLIGIBLE) continue;
      for (let theirs = Math.max(0, ours - SAFE_LEAD + 1); theirs <= theirLeft && theirs < ours + SAFE_LEAD; theirs++) {
        const both = ourChance * (theirChances[theirs] ?? 0);
        if (both === 0) continue;
        const holdsLowest = ours === ourLeft || theirs === theirLeft;
        const counted = Math.max(0, Math.min(ours, theirs) - Number(holdsBest) - Number(holdsLowest));
        add(ours - counted, theirs - counted, ours < ourLeft, theirs < theirLeft, pairs + counted, both);
      }
    }
    // A safe lead over a side that has yet to show a die is a lopsided roll.
    const weLead = chance * chanceOfSafeLead(ourChances, theirChances, Number(defence.dice === 0));
    const theyLead = chance * chanceOfSafeLead(theirChances, ourChances, Number(attack.dice === 0));
    const [ourFew, theirFew] = [Math.min(1, ourLeft), Math.min(1, theirLeft)];
    if (weLead > 0) add(theirFew + SAFE_LEAD, theirFew, true, theirLeft > 0, pairs, weLead);
    if (theyLead > 0) add(ourFew, ourFew + SAFE_LEAD, ourLeft > 0, true, pairs, theyLead);
  }
  return next.values();
}

export function addCloseRolls(totals: Totals): void {
  const { sizes } = totals;
  const prospectsOfRank = memoised((rank: Rank) => prospectsOf(tallyOfRank(rank)));
  const completed = ({ shown, hasMore }: Dealt): Prospects => prospectsOfRank(shown + Number(hasMore) * rankOfDie(1));
  const undealt = { shown: 0, dice: 0, lead: 0, hasMore: true };
  function deal(face: number, from: Pattern): void {
    for (const pattern of dealFace(sizes, face, from)) {
      if (isLopsided(pattern)) continue;
      if (isSettled(sizes, pattern))
        addPlayedOut(totals, completed(pattern.attack), completed(pattern.defence), sum(pattern.chances));
      else deal(face - 1, pattern);
    }
  }
  deal(6, { attack: undealt, defence: undealt, chances: [1] });
}
