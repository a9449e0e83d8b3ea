import { memoised } from "../../../basics/memo.js";
import { binomial, chanceOf, convolve, expected, type Spread, spreadBy } from "../../../skirmish/attacks/chance.js";
import { type Pool, poolSize } from "../../../skirmish/attacks/pool.js";
import { ARMOR_SAVE, MELEE } from "../data/figures.js";
import type { Unit } from "../state.js";
import { type Clash, chanceToFail, numberToEvade, type Shot, type Stance } from "./pools.js";
import { clashHits, type Harm, shotHits } from "./rolls.js";

export type Durability = Pick<Unit, "hpLeft" | "save">;

/** The computer weighs the same few hundred attacks many times over. */
const MOST_SPREADS_KEPT = 1000;

/** A spread here counts Hits after Blocks and before Negate. */
export const shotSpread = memoised(
  (shot: Shot): Spread => {
    const failures = binomial(poolSize(shot.shots), chanceToFail(numberToEvade(shot)));
    return spreadBy(failures.entries(), (failed) => shotHits(shot, failed));
  },
  (shot) => `${poolSize(shot.shots)} ${numberToEvade(shot)} ${poolSize(shot.bonusHits)} ${poolSize(shot.blocks)}`,
  MOST_SPREADS_KEPT,
);

export const clashSpread = memoised(
  (clash: Clash, stance: Stance): Spread => {
    const successes = (dice: Pool): readonly number[] => binomial(poolSize(dice), 1 - chanceToFail(MELEE.success));
    const leads = convolve(successes(clash.attack), successes(clash.defence).toReversed());
    const worstMargin = poolSize(clash.bonusHits) - poolSize(clash.defence);
    return spreadBy(leads.entries(), (index) => clashHits(clash, stance, worstMargin + index));
  },
  ({ attack, defence, bonusHits, blocks }, stance) =>
    `${poolSize(attack)} ${poolSize(defence)} ${poolSize(bonusHits)} ${poolSize(blocks)} ${stance}`,
  MOST_SPREADS_KEPT,
);

/** Rounding can take a sum of chances just over 1. */
function capped(chance: number): number {
  return Math.min(1, chance);
}

export function chanceToHit(spread: Spread): number {
  return capped(chanceOf(spread, (hits) => hits > 0));
}

export function chanceOfCounter(spread: Spread): number {
  return capped(chanceOf(spread, (hits) => hits < 0));
}

/** The chance that so many Hits destroy a unit, by damage or by a failed Armor Save. */
export function killChance(hits: number, { damage, pen }: Harm, { hpLeft, save }: Durability): number {
  if (hits <= 0) return 0;
  if (hits * damage >= hpLeft) return 1;
  return Math.min(1, Math.max(0, pen - save - 1) / ARMOR_SAVE.sides);
}

export function chanceToDestroy(spread: Spread, harm: Harm, victim: Durability): number {
  return capped(expected(spread, (hits) => killChance(hits, harm, victim)));
}
