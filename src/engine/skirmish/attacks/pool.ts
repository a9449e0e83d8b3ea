import { z } from "zod";
import { count, signed } from "../../text/words.js";

export interface Modifier {
  readonly reason: string;
  /** The amount. Some lists count hits or points on a roll with it, and stored events fix its name. */
  readonly dice: number;
}

/** Dice with their reasons, starting with the base figure. The roll, its wording and its odds all read this. */
export type Pool = readonly Modifier[];

export const MAX_POOL = 100;

/** A modifier that counts only if its condition holds. */
export function when(applies: boolean | undefined, reason: string, dice = 1): Modifier {
  return { reason, dice: applies ? dice : 0 };
}

/** Leaves out the modifiers that come to nothing. */
export function applying(...modifiers: readonly Modifier[]): Pool {
  return modifiers.filter(({ dice }) => dice !== 0);
}

/** Keeps the base figure, and whichever modifiers apply. */
export function pool(base: Modifier, ...modifiers: readonly Modifier[]): Pool {
  const kept = [base];
  for (const modifier of modifiers) if (modifier.dice !== 0) kept.push(modifier);
  return kept;
}

export function poolSize(dice: Pool): number {
  return dice.reduce((total, modifier) => total + modifier.dice, 0);
}

/** "ranged 2, Arsenal +1, long range −1" */
export function poolReasons(dice: Pool): string {
  return dice.map(({ reason, dice }, index) => `${reason} ${index === 0 ? dice : signed(dice)}`).join(", ");
}

/** "2 dice (ranged 2, Arsenal +1, long range −1)" */
export function describePool(dice: Pool): string {
  return `${count(poolSize(dice), "die", "dice")} (${poolReasons(dice)})`;
}

/** For an event that stores a pool. */
export const poolSchema: z.ZodType<Pool> = z.array(z.object({ reason: z.string(), dice: z.number() }));
