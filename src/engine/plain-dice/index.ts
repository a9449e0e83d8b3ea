import type { Roller } from "../core/table.js";
import { parseOrAsk } from "./dead-ends.js";
import { budgetedDraw, throwRoll } from "./evaluation.js";
import { diceRows, keyTo, resultLines, workingOf } from "./results.js";
import { readingOf, titleOf, uncountedIn } from "./wording.js";

/** Dice that belong to no game, such as "4d6kh3 strength". docs/dice.md gives the notation. */

export { MAX_LENGTH } from "./limits.js";
export { UnclearRoll } from "./source.js";
export { compileTokenPatterns } from "./tokens.js";

/** One roll with all its repeats. Every string is plain text, and may hold a player's own words. */
export interface RollReport {
  readonly title: string;
  /** How the roll was understood, as a sentence. */
  readonly reading: string;
  /** The dice, to be shown in a fixed-width font. */
  readonly rows: readonly string[];
  readonly key?: string;
  readonly working?: string;
  readonly results: readonly string[];
  readonly uncounted?: string;
}

/**
 * Rolls a command's dice. It throws a `Refusal`, or an `UnclearRoll` with rewrites to choose from, before it shows any
 * die.
 */
export function rollPlainDice(table: Roller, typed: string): RollReport[] {
  const draw = budgetedDraw(table);
  return parseOrAsk(typed).map((roll) => {
    const outcomes = throwRoll(roll, draw);
    const rows = diceRows(roll, outcomes);
    return {
      title: titleOf(roll),
      reading: readingOf(roll),
      rows,
      key: keyTo(rows),
      working: workingOf(roll, outcomes),
      results: resultLines(roll, outcomes),
      uncounted: uncountedIn(roll),
    };
  });
}
