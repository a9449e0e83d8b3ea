import { present } from "../../engine/basics/lists.js";
import type { Sketch } from "../../engine/core/sketch.js";
import type { Verb } from "../../engine/forms/form.js";
import { type Move, moveFor, withoutRepeats } from "../moves.js";
import { candidatesFor } from "./candidates.js";
import type { Decision, Style } from "./decision.js";
import { quickly, styleOf } from "./styles.js";
import { valuationOf } from "./valuation.js";

export interface PlannedMove extends Move {
  readonly verb: Verb;
  readonly unit?: string;
  /** How the rest of the turn is imagined, as a bold move may need bold ones to follow it. */
  readonly style: Style;
}

/**
 * The planner's first candidates that the forms accept. Where a side moves all its units in a turn, their order seldom
 * matters, so the moves are all for the unit that comes first.
 */
export function plannedMoves(decision: Decision, most: number): PlannedMove[] {
  const { ruleset, forms } = decision;
  const style = quickly(decision.style);
  const moves: PlannedMove[] = [];
  for (const candidate of candidatesFor(decision)) {
    const { unit } = candidate;
    const isForAnother = unit !== undefined && moves.length > 0 && unit !== moves[0]?.unit;
    const move = isForAnother && !ruleset.activations ? undefined : moveFor(forms, candidate);
    if (!move) continue;
    const { verb } = present(
      forms.find(({ id }) => id === move.form),
      "the move's form",
    );
    moves.push({ ...move, verb, unit, style });
    if (moves.length === most) break;
  }
  return moves;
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
 * The moves to weigh against the first of the player's own: the rest of those, and what other kinds of player would do.
 * To wait always looks safe for one more turn, so a side that must press is not offered that. Nor is a unit that has just
 * moved offered another square, or it could go out and back.
 */
export function rivalMoves(decision: Decision, sketch: Sketch, own: readonly PlannedMove[]): PlannedMove[] {
  const { ruleset, seat, view, style } = decision;
  const mayWait = !valuationOf(ruleset, seat, view, sketch, style.weights).mustPress;
  const others = otherStyles(decision, mayWait).flatMap((other) => plannedMoves({ ...decision, style: other }, 1));
  return withoutRepeats([...own, ...others])
    .slice(1)
    .filter(({ verb }) => mayWait || verb !== "end")
    .filter(({ verb, unit }) => verb !== "move" || unit !== sketch.justMoved);
}
