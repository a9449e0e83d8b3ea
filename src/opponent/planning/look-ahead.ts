import type { Sketch } from "../../engine/core/sketch.js";
import { bestBySamples } from "./comparison.js";
import type { Decision } from "./decision.js";
import { type PlannedMove, plannedMoves, rivalMoves } from "./planned-moves.js";
import { rolloutsFrom } from "./rollouts.js";

/** Counts of the units on the board: the most that get a style's whole `lookAhead`, and the most that get any. */
const UNITS = { small: 6, most: 16 };
/** How many of its own best moves a player weighs. */
const OWN_MOVES = 3;

/**
 * A larger game has more actions in a turn, so each gets less work. Where turns are long, a unit that has begun its turn
 * looks ahead only before it moves.
 */
function workFor({ ruleset, style }: Decision, { figures, active }: Sketch, { unit, verb }: PlannedMove): number {
  const isCarryingOn = ruleset.planning.hasLongTurns && unit === active && verb !== "move";
  if (isCarryingOn || figures.length > UNITS.most) return 0;
  return (style.lookAhead * UNITS.small) / Math.max(UNITS.small, figures.length);
}

/** The seat's next move in a battle, or nothing if the forms accept none of the planner's. */
export function bestMove(decision: Decision): PlannedMove | undefined {
  const { ruleset, view, style } = decision;
  const own = plannedMoves(decision, style.lookAhead > 0 ? OWN_MOVES : 1);
  const [favourite] = own;
  if (!favourite || style.lookAhead === 0) return favourite;
  const sketch = ruleset.planning.sketch(view);
  const work = workFor(decision, sketch, favourite);
  if (work === 0) return favourite;
  const { chanceAfter, isDetour, opponents } = rolloutsFrom(decision, work);
  const rivals = rivalMoves(decision, sketch, own).filter((move) => !isDetour(move));
  const mostSamples = style.samples;
  return bestBySamples({ favourite, rivals, samplesPerRound: opponents, mostSamples, chanceOf: chanceAfter });
}
