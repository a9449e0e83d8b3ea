import { memoised } from "../../../basics/memo.js";
import { addChance, binomial, chanceOf, expected, type Spread } from "../../../skirmish/attacks/chance.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { hasShield } from "../unit.js";
import { hitsThatCount } from "./ace.js";
import { aceSpread } from "./ace-odds/index.js";
import { isSampled } from "./ace-odds/lone-die.js";
import type { Sizes } from "./ace-odds/totals.js";
import { FACES } from "./comparison.js";
import { type Contest, type Fighter, type MeleeConditions, meleeContest } from "./pools.js";

function sizesOf(contest: Contest): Sizes {
  const { attackerHasAce, defenderHasAce, counters } = contest;
  const attack = poolSize(contest.attack);
  const defence = poolSize(contest.defence);
  // A roll scores at most one hit a die, so all tougher units have the same odds.
  const lethalHits = Math.min(contest.lethalHits, attack);
  const lethalCounterHits = counters ? Math.min(contest.lethalCounterHits, defence) : 0;
  return { attack, defence, attackerHasAce, defenderHasAce, counters, lethalHits, lethalCounterHits };
}

export function isEstimated(contest: Contest): boolean {
  return isSampled(sizesOf(contest));
}

/** A spread takes up to 10 KB, and a game's menus ask for the same few dozen many times over. */
const MOST_SPREADS_KEPT = 1000;

const spreadAt = memoised(
  (sizes: Sizes) => (sizes.attackerHasAce || sizes.defenderHasAce ? aceSpread(sizes) : plainSpread(sizes)),
  ({ attack, defence, attackerHasAce, defenderHasAce, counters, lethalHits, lethalCounterHits }) =>
    attackerHasAce || defenderHasAce
      ? `${attack} ${defence} ${attackerHasAce} ${defenderHasAce} ${lethalHits} ${lethalCounterHits}`
      : `${attack} ${defence} ${counters}`,
  MOST_SPREADS_KEPT,
);

/** Assumes that each Ace makes its best reroll. */
export function spreadOf(contest: Contest): Spread {
  return spreadAt(sizesOf(contest));
}

export function chanceToHit(contest: Contest): number {
  return chanceOf(spreadOf(contest), (net) => net > 0);
}

export function chanceToDestroy(contest: Contest): number {
  return chanceOf(spreadOf(contest), (net) => net >= contest.lethalHits);
}

/** Hits less counter-hits, leaving out any beyond those that destroy a unit. */
export function expectedNetHits(contest: Contest): number {
  return expected(spreadOf(contest), (net) => hitsThatCount(net, contest));
}

/** Whether the Shield die leaves the defender better off, on average, than its counter-hits would. */
export function isShieldDieBest(attacker: Fighter, target: Fighter, conditions: MeleeConditions): boolean {
  if (!hasShield(target)) return false;
  const without = meleeContest(attacker, target, conditions, false);
  return (
    !without.counters || expectedNetHits(meleeContest(attacker, target, conditions, true)) < expectedNetHits(without)
  );
}

function add(spread: Map<number, number>, net: number, chance: number): void {
  if (chance > 0) addChance(spread, net, chance);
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
