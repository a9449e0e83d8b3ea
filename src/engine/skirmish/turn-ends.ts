import { sideName } from "../basics/seat.js";
import type { Outcome } from "../core/ruleset.js";
import { type Form, isOpen } from "../forms/form.js";
import { soleLeader } from "./views.js";

/** Whether the player can do anything other than end the turn. */
export function hasChoiceLeft(forms: readonly Form[]): boolean {
  return forms.some((form) => form.verb !== "end" && isOpen(form));
}

/** Carries out an action, and says whether it rolled dice. One that did can no longer be undone for free. */
export function rollsDice<T extends { roll(key: string, count: number, sides?: number): number[] }>(
  table: T,
  act: (table: T) => void,
): boolean {
  let hasRolled = false;
  act({
    ...table,
    roll(key: string, count: number, sides?: number) {
      hasRolled = true;
      return table.roll(key, count, sides);
    },
  });
  return hasRolled;
}

/** The result of a game that is decided on points after its last round. */
export function outcomeOnPoints(round: number, points: readonly number[]): Outcome {
  const winners = soleLeader(points);
  const [winner] = winners;
  const figures = points.toSorted((a, b) => b - a).join(" to ");
  const verdict = winner === undefined ? "the sides are level" : `${sideName(winner)} leads`;
  return { winners, reason: `Round ${round} was the last, and ${verdict} on points, ${figures}.` };
}
