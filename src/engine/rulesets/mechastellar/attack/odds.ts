import { sum } from "../../../basics/lists.js";
import { binomial, convolve } from "../../../skirmish/attacks/chance.js";
import { type Pool, poolSize } from "../../../skirmish/attacks/pool.js";
import { ARMOR_SAVE, MELEE } from "../data/figures.js";
import type { Unit } from "../state.js";
import { type Clash, chanceToFail, numberToEvade, type Shot, type Stance } from "./pools.js";
import { clashHits, type Harm, shotHits } from "./rolls.js";

/** The chance of each number of Hits after Blocks and before Negate. Negative Hits fall on the attacker. */
export type Spread = ReadonlyMap<number, number>;

export type Hull = Pick<Unit, "hpLeft" | "save">;

function gathered(chances: readonly number[], hitsAt: (index: number) => number): Spread {
  const spread = new Map<number, number>();
  for (const [index, chance] of chances.entries()) spread.set(hitsAt(index), (spread.get(hitsAt(index)) ?? 0) + chance);
  return spread;
}

export function shotSpread(shot: Shot): Spread {
  return gathered(binomial(poolSize(shot.shots), chanceToFail(numberToEvade(shot))), (failed) =>
    shotHits(shot, failed),
  );
}

export function clashSpread(clash: Clash, stance: Stance): Spread {
  const successes = (dice: Pool): number[] => binomial(poolSize(dice), 1 - chanceToFail(MELEE.success));
  const leads = convolve(successes(clash.attack), successes(clash.defence).toReversed());
  const worstMargin = poolSize(clash.bonusHits) - poolSize(clash.defence);
  return gathered(leads, (index) => clashHits(clash, stance, worstMargin + index));
}

export function expected(spread: Spread, worth: (hits: number) => number): number {
  return sum([...spread].map(([hits, chance]) => chance * worth(hits)));
}

function chanceOf(spread: Spread, given: (hits: number) => number): number {
  return Math.min(1, expected(spread, given));
}

export function chanceToHit(spread: Spread): number {
  return chanceOf(spread, (hits) => Number(hits > 0));
}

export function chanceOfCounter(spread: Spread): number {
  return chanceOf(spread, (hits) => Number(hits < 0));
}

/** The chance that so many Hits destroy a unit, by damage or by a failed Armor Save. */
export function deadliness(hits: number, { damage, pen }: Harm, { hpLeft, save }: Hull): number {
  if (hits <= 0) return 0;
  if (hits * damage >= hpLeft) return 1;
  return Math.min(1, Math.max(0, pen - save - 1) / ARMOR_SAVE.sides);
}

export function chanceToDestroy(spread: Spread, harm: Harm, hull: Hull): number {
  return chanceOf(spread, (hits) => deadliness(hits, harm, hull));
}
