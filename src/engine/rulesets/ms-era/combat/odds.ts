import seedrandom from "seedrandom";
import { binomial } from "../../../chance.js";
import { sum } from "../../../lists.js";
import { poolSize } from "../../../pool.js";
import { hasShield } from "../unit.js";
import { rerollsOf, shouldAttackerReroll, shouldDefenderReroll } from "./ace.js";
import { FACES, netHits, type Tally, tallyOf } from "./comparison.js";
import { type Contest, type Fighter, type MeleeConditions, meleeContest } from "./contests.js";

/** The chance of each number of net hits. */
export type Spread = ReadonlyMap<number, number>;

type Sizes = Omit<Contest, "attack" | "defence"> & { readonly attack: number; readonly defence: number };

/** An Ace's choice depends on every die, so the work grows steeply. Above this many dice in all, its odds are sampled. */
const MAX_EXACT_WITH_ACE = 20;
export const SAMPLES = 20_000;

export function isEstimated(contest: Contest): boolean {
  const hasAce = contest.attackerHasAce || contest.defenderHasAce;
  return hasAce && poolSize(contest.attack) + poolSize(contest.defence) > MAX_EXACT_WITH_ACE;
}

/** Only a memo of a pure function, with a few thousand possible keys. Menus ask for the same odds many times over. */
const knownSpreads = new Map<string, Spread>();

/** Assumes that each Ace makes its best reroll. */
export function spreadOf(contest: Contest): Spread {
  const sizes = { ...contest, attack: poolSize(contest.attack), defence: poolSize(contest.defence) };
  const hasAce = sizes.attackerHasAce || sizes.defenderHasAce;
  if (sizes.attack + sizes.defence > MAX_EXACT_WITH_ACE) return hasAce ? sampledSpread(sizes) : plainSpread(sizes);
  const key = [sizes.attack, sizes.defence, sizes.attackerHasAce, sizes.defenderHasAce, sizes.counters].join();
  const spread = knownSpreads.get(key) ?? (hasAce ? aceSpread(sizes) : plainSpread(sizes));
  knownSpreads.set(key, spread);
  return spread;
}

export function chanceOf(spread: Spread, isWanted: (net: number) => boolean): number {
  return sum([...spread].map(([net, chance]) => (isWanted(net) ? chance : 0)));
}

export function chanceToHit(contest: Contest): number {
  return chanceOf(spreadOf(contest), (net) => net > 0);
}

export function expectedNetHits(contest: Contest): number {
  return sum([...spreadOf(contest)].map(([net, chance]) => net * chance));
}

/** The defender's best answer: the die, if that leaves it better off on average than its counter-hits would. */
export function isShieldDieBest(attacker: Fighter, target: Fighter, conditions: MeleeConditions): boolean {
  if (!hasShield(target)) return false;
  const without = meleeContest(attacker, target, conditions, false);
  return (
    !without.counters || expectedNetHits(meleeContest(attacker, target, conditions, true)) < expectedNetHits(without)
  );
}

function add(spread: Map<number, number>, net: number, chance: number): void {
  if (chance > 0) spread.set(net, (spread.get(net) ?? 0) + chance);
}

/** With no Ace, the result turns on the loser's best die: what is above it, or else who wins the tie-break. */
function plainSpread({ attack, defence, counters }: Sizes): Spread {
  const spread = new Map<number, number>();
  for (const top of FACES) {
    const chanceOfTop = (dice: number): number => (top / 6) ** dice - ((top - 1) / 6) ** dice;
    for (const [above, chance] of binomial(attack, (6 - top) / 6).entries()) {
      if (above > 0) add(spread, above, chance * chanceOfTop(defence));
    }
    for (const [above, chance] of binomial(defence, (6 - top) / 6).entries()) {
      if (above > 0) add(spread, counters ? -above : 0, chance * chanceOfTop(attack));
    }
  }
  const winsFrom = tieBreaks(attack, defence);
  for (const top of FACES) {
    const bothTop =
      ((top / 6) ** attack - ((top - 1) / 6) ** attack) * ((top / 6) ** defence - ((top - 1) / 6) ** defence);
    const won = (top / 6) ** (attack + defence) * winsFrom(top, 0, 1);
    add(spread, 1, won);
    // Several dice always win a tie-break against one, and rounding must not turn that into a slim chance.
    if (defence > 1 || attack === 1) add(spread, 0, bothTop - won);
  }
  return spread;
}

/**
 * The chance that the attacker wins, given that `level` pairs have matched and no other die is above `face`.
 * It counts only rolls in which both sides have at least `least` of that face.
 */
function tieBreaks(attack: number, defence: number): (face: number, level: number, least: number) => number {
  const known = new Map<string, number>();
  return function winsFrom(face, level, least): number {
    if (face === 0) return 0;
    const key = `${face} ${level} ${least}`;
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    const theirs = binomial(defence - level, 1 / face);
    let wins = 0;
    let theyHaveFewer = 0;
    for (const [shown, chance] of binomial(attack - level, 1 / face).entries()) {
      if (shown < least) continue;
      const theyMatch = theirs[shown] ?? 0;
      wins += chance * (theyHaveFewer + (theyMatch > 0 ? theyMatch * winsFrom(face - 1, level + shown, 0) : 0));
      theyHaveFewer += theyMatch;
    }
    known.set(key, wins);
    return wins;
  };
}

/** Adds the outcomes of one pair of first rolls, played out by the Aces. */
function addPlayedOut(spread: Map<number, number>, sizes: Sizes, attack: Tally, defence: Tally, chance: number): void {
  const attacks = sizes.attackerHasAce && shouldAttackerReroll(attack, defence, sizes) ? rerollsOf(attack) : [attack];
  for (const final of attacks) {
    const rerolls = sizes.defenderHasAce && shouldDefenderReroll(final, defence, sizes.counters);
    const defences = rerolls ? rerollsOf(defence) : [defence];
    for (const reply of defences) {
      add(spread, netHits(final, reply, sizes.counters), chance / attacks.length / defences.length);
    }
  }
}

/** Deals out both rolls a face at a time from the top, and stops as soon as the lower faces cannot matter. */
function aceSpread(sizes: Sizes): Spread {
  const spread = new Map<number, number>();
  function deal(face: number, attack: Tally, defence: Tally, chance: number): void {
    const attackLeft = sizes.attack - sum(attack);
    const defenceLeft = sizes.defence - sum(defence);
    if (face === 1 || isSettled(sizes, attack, defence)) {
      addPlayedOut(spread, sizes, attack.with(1, attackLeft), defence.with(1, defenceLeft), chance);
      return;
    }
    const theirs = binomial(defenceLeft, 1 / face);
    for (const [shown, ourChance] of binomial(attackLeft, 1 / face).entries()) {
      for (const [opposed, theirChance] of theirs.entries()) {
        deal(face - 1, attack.with(face, shown), defence.with(face, opposed), chance * ourChance * theirChance);
      }
    }
  }
  deal(6, tallyOf([]), tallyOf([]), 1);
  return spread;
}

/** Each side has shown a best die that it will keep, and the rolls differ by more than the rerolls could undo. */
function isSettled(sizes: Sizes, attack: Tally, defence: Tally): boolean {
  const keepsBest = (shown: Tally, size: number, hasAce: boolean): boolean => sum(shown) > 0 && (size > 1 || !hasAce);
  if (!keepsBest(attack, sizes.attack, sizes.attackerHasAce)) return false;
  if (!keepsBest(defence, sizes.defence, sizes.defenderHasAce)) return false;
  const lead = (a: Tally, b: Tally): number => sum(FACES.map((face) => Math.max(0, (a[face] ?? 0) - (b[face] ?? 0))));
  // A reroll can add a die among those shown and, once a side has shown them all, can also take one away.
  const attackerMayLose = sizes.attackerHasAce && sum(attack) === sizes.attack;
  const defenderMayLose = sizes.defenderHasAce && sum(defence) === sizes.defence;
  return (
    lead(attack, defence) > Number(sizes.defenderHasAce) + Number(attackerMayLose) ||
    lead(defence, attack) > Number(sizes.attackerHasAce) + Number(defenderMayLose)
  );
}

function sampledSpread(sizes: Sizes): Spread {
  const random = seedrandom.alea(`${sizes.attack} against ${sizes.defence}`);
  function roll(size: number): Tally {
    const tally = [0, 0, 0, 0, 0, 0, 0];
    for (let die = 0; die < size; die++) {
      const face = 1 + Math.floor(random() * 6);
      tally[face] = (tally[face] ?? 0) + 1;
    }
    return tally;
  }
  const spread = new Map<number, number>();
  for (let sample = 0; sample < SAMPLES; sample++) {
    addPlayedOut(spread, sizes, roll(sizes.attack), roll(sizes.defence), 1 / SAMPLES);
  }
  return spread;
}
