import { best, present, sum } from "../../engine/basics/lists.js";
import type { Sketch } from "../../engine/core/sketch.js";
import type { Move } from "../moves.js";
import type { Decision } from "./decision.js";
import { type PlannedMove, plannedMoves, rivalMoves } from "./planned-moves.js";
import { type Rollouts, rolloutsFrom } from "./rollouts.js";

/** A move that is being compared with the favourite. */
interface Rival {
  readonly move: Move;
  /** How much it added to the chance of winning, in each sample so far. */
  readonly gains: number[];
}

/** With more units than the first, there is less work for each action, and with more than the second there is none. */
const UNITS = { small: 6, most: 16 };
/** How many of its own best moves a player weighs. */
const OWN_MOVES = 3;
const MOST_SAMPLES = 32;
/** Before any sample, a rival is taken to be about so much worse than the favourite, give or take the spread. */
const PRIOR = { gain: -0.01, spread: 0.04 };
/** The noise that a sample is taken to have, until a few have shown their own. */
const NOISE = { spread: 0.08, samples: 2 };
/** A smaller gain is no reason to leave the favourite. */
const LEAST_GAIN = 0.003;

/** Returns what a rival is believed to gain, plus so many standard errors. */
function beliefIn({ gains }: Rival, errors = 0): number {
  const mean = sum(gains) / Math.max(1, gains.length);
  const squares = NOISE.samples * NOISE.spread ** 2 + sum(gains.map((gain) => (gain - mean) ** 2));
  const evidence = gains.length / (squares / (NOISE.samples + gains.length - 1));
  const prior = 1 / PRIOR.spread ** 2;
  return (prior * PRIOR.gain + evidence * mean) / (prior + evidence) + errors / Math.sqrt(prior + evidence);
}

/** Drops each rival that is unlikely to be best, and each that only comes to the same thing as the favourite. */
function contenders(rivals: readonly Rival[]): Rival[] {
  const toBeat = Math.max(LEAST_GAIN, ...rivals.map((rival) => beliefIn(rival, -0.5)));
  const isAlike = ({ gains }: Rival): boolean => gains.length > 2 && gains.every((gain) => Math.abs(gain) < LEAST_GAIN);
  return rivals.filter((rival) => beliefIn(rival, 0.8) >= toBeat && !isAlike(rival));
}

/** Returns the favourite, unless samples show that another move is better. */
function bestOf(rollouts: Rollouts, favourite: Move, others: readonly Move[]): Move {
  let rivals = others.map((move): Rival => ({ move, gains: [] }));
  for (let sample = 0; sample < MOST_SAMPLES && rivals.length > 0; sample++) {
    const toBeat = rollouts.chanceAfter(favourite, sample);
    if (toBeat === undefined) break;
    for (const { move, gains } of rivals) {
      const chance = rollouts.chanceAfter(move, sample);
      if (chance !== undefined) gains.push(chance - toBeat);
    }
    // Samples alternate between two opponents, and a move must meet both before it is judged.
    if (sample % 2 === 0) continue;
    rivals = contenders(rivals);
    if (rivals.length === 1 && beliefIn(present(rivals[0], "a rival"), -1.5) > 0) break;
  }
  const winner = best(rivals, (rival) => beliefIn(rival));
  return winner && winner.gains.length > 1 && beliefIn(winner) > LEAST_GAIN ? winner.move : favourite;
}

/** A larger game has more actions in a turn, so each gets less work. In a long turn, a unit that has begun gets none but to move. */
function workFor({ ruleset, style }: Decision, { figures, active }: Sketch, { unit, verb }: PlannedMove): number {
  const isCarryingOn = ruleset.planning.hasLongTurns && unit === active && verb !== "move";
  if (isCarryingOn || figures.length > UNITS.most) return 0;
  return (style.lookAhead * UNITS.small) / Math.max(UNITS.small, figures.length);
}

/** The seat's next move in a battle, or nothing if the forms accept none of the planner's. */
export function bestMove(decision: Decision): Move | undefined {
  const { ruleset, view, style } = decision;
  const own = plannedMoves(decision, style.lookAhead > 0 ? OWN_MOVES : 1);
  const [favourite] = own;
  if (!favourite || style.lookAhead === 0) return favourite;
  const sketch = ruleset.planning.sketch(view);
  const work = workFor(decision, sketch, favourite);
  if (work === 0) return favourite;
  const rollouts = rolloutsFrom(decision, work);
  return bestOf(
    rollouts,
    favourite,
    rivalMoves(decision, sketch, own).filter((move) => !rollouts.isDetour(move)),
  );
}
