import seedrandom from "seedrandom";
import { best, sum } from "../engine/basics/lists.js";
import { bestMoves, type Move } from "./moves.js";
import { playOut, type SearchContext } from "./play-out.js";

/** A move that is being compared with the favourite. */
interface Rival {
  readonly move: Move;
  /** How much better the move did than the favourite, in each sampled game. */
  readonly gains: number[];
}

/** With fewer sampled games than this, luck is too strong to drop a move or to prefer it. */
const LEAST_SAMPLES = 4;
/** In standard errors: how far ahead a rival must be to be chosen, and how far behind to be dropped. */
const TO_CHOOSE = 1;
const TO_DROP = 1;

/** Returns the mean gain, plus that many standard errors. */
function estimate({ gains }: Rival, errors: number): number {
  const mean = sum(gains) / gains.length;
  const variance = sum(gains.map((gain) => (gain - mean) ** 2)) / (gains.length - 1);
  return mean + errors * Math.sqrt(variance / gains.length);
}

/**
 * Plays the best few candidates out in games sampled from the view, each with its own secrets and dice. The best-rated
 * candidate stands unless another beats it by more than luck would explain. Work is counted in actions, not time, so a
 * seed repeats the result.
 */
export function searchBestMove(context: SearchContext, view: unknown, seed: string): Move | undefined {
  const { ruleset, evaluator } = context;
  const { tactics } = ruleset;
  const { breadth, depth, work } = tactics.search;
  const [favourite, ...others] = bestMoves(ruleset.rules.forms(view), evaluator.candidates(view, "wary"), breadth);
  if (!favourite) return undefined;

  let rivals = others.map((move): Rival => ({ move, gains: [] }));
  let samples = 0;
  let spent = 0;
  while (rivals.length > 0 && spent < work) {
    const luck = `${seed} ${samples++}`;
    const world = tactics.determinize(view, seedrandom.alea(luck));
    const tryOut = (move: Move): number => {
      const { score, actions } = playOut(context, world, move, depth, luck);
      spent += actions;
      return score;
    };
    const toBeat = tryOut(favourite);
    for (const { move, gains } of rivals) gains.push(tryOut(move) - toBeat);
    if (samples >= LEAST_SAMPLES) rivals = rivals.filter((rival) => estimate(rival, TO_DROP) > 0);
  }
  const proven = samples < LEAST_SAMPLES ? [] : rivals.filter((rival) => estimate(rival, -TO_CHOOSE) > 0);
  return best(proven, (rival) => estimate(rival, -TO_CHOOSE))?.move ?? favourite;
}
