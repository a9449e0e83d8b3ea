import { uniqueBy } from "../../engine/basics/lists.js";
import type { Verb } from "../../engine/forms/form.js";
import { type Move, moveFor } from "../moves.js";
import { candidatesFor } from "./candidates.js";
import type { Decision, Style } from "./decision.js";
import { quickly, styleOf } from "./styles.js";

/** A way to play the rest of a turn: one move, and the style in which the turn then goes on. */
export interface Line {
  readonly move: Move;
  readonly unit?: string;
  readonly style: Style;
}

/**
 * The planner's first candidates that the forms accept. Where a side moves all its units in a turn, their order seldom
 * matters, so the lines are all for the unit that comes first.
 */
export function plannedLines(decision: Decision, most: number): Line[] {
  const style = quickly(decision.style);
  const lines: Line[] = [];
  for (const candidate of candidatesFor(decision)) {
    const { unit } = candidate;
    const isForAnother = unit !== undefined && lines.length > 0 && unit !== lines[0]?.unit;
    const move = isForAnother && !decision.ruleset.activations ? undefined : moveFor(decision.forms, candidate);
    if (move) lines.push({ move, unit, style });
    if (lines.length === most) break;
  }
  return lines;
}

/** Whether somebody else would win if the game stopped now. */
function isBehind({ ruleset, view, seat }: Decision): boolean {
  const leaders = ruleset.rules.leaders(view);
  return leaders.length > 0 && !leaders.includes(seat);
}

/** A bolder player, one who looks to its next turn, `easy`, and perhaps a warier one. */
function otherStyles({ ruleset, style }: Decision, mayWait: boolean): Style[] {
  const { fear, closing } = style.weights;
  const keen = [
    quickly(style, { fear: fear / 3 }),
    quickly(style, { prospects: 0.5 }),
    quickly(styleOf(ruleset, "easy")),
  ];
  const wary = quickly(style, { fear: fear * 3, closing: closing / 3, push: 0, press: 0 });
  return mayWait ? [...keen, wary] : keen;
}

/**
 * The lines to weigh against the first of the player's own: the rest of those, and what other kinds of player would do.
 * To wait always looks safe for one more turn, so a side that is behind is not offered that.
 */
export function rivalLines(decision: Decision, own: readonly Line[]): Line[] {
  const mayWait = !isBehind(decision);
  const others = otherStyles(decision, mayWait).flatMap((style) => plannedLines({ ...decision, style }, 1));
  const distinct = uniqueBy([...own, ...others], ({ move }) => `${move.form} ${move.values}`);
  return distinct.slice(1).filter((line) => mayWait || verbOf(decision, line) !== "end");
}

export function verbOf({ forms }: Decision, { move }: Line): Verb | undefined {
  return forms.find(({ id }) => id === move.form)?.verb;
}
