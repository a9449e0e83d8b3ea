import type { Review, UnitSummary } from "../../engine/core/force-builder.js";
import { escapeMarkdown } from "../messages/markdown.js";

/** Words what is wrong with a force, for the force screen, a unit's screen and a saved force. */

export const MOST_PROBLEMS_SHOWN = 4;

export function problemBlocks(problems: readonly string[]): string[] {
  return problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => `⚠️ ${escapeMarkdown(problem)}`);
}

/**
 * Lists what keeps the force from being fielded. Line numbers are given only if the player has just typed the force, or
 * must retype it.
 */
export function forceProblemBlocks({ problems, read }: Review, isTyped = false): string[] {
  const shown = read && !isTyped ? read.brokenRules : problems;
  return [...problemBlocks(shown), ...(read?.whatToDrop ? [escapeMarkdown(read.whatToDrop)] : [])];
}

export function unarmedBlocks(units: readonly UnitSummary[]): string[] {
  const [first, ...others] = units.filter(({ isUnarmed }) => isUnarmed);
  if (!first) return [];
  const subject = others.length > 0 ? `${first.name} and ${others.length} more have` : `${first.name} has`;
  return problemBlocks([`${subject} no weapon to attack with.`]);
}
