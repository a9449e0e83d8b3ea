import seedrandom from "seedrandom";
import { range } from "../engine/basics/lists.js";
import type { Seat } from "../engine/basics/seat.js";
import type { Dice } from "../engine/core/dice.js";
import { runRules } from "../engine/core/journalled-table.js";
import type { GameState, Ruleset } from "../engine/core/ruleset.js";
import type { Evaluator } from "../engine/core/tactics.js";
import { bestMoves, type Move } from "./moves.js";
import { computerOrders } from "./orders.js";

/** The game and the seat that a search is made for. */
export interface SearchContext {
  readonly ruleset: Ruleset;
  readonly evaluator: Evaluator<unknown>;
  readonly seat: Seat;
}

export interface PlayOut {
  /** The searching seat's chance of winning at the end of the play-out. */
  readonly score: number;
  readonly actions: number;
}

/** This is far more actions than a few turns take. It only keeps a play-out's work bounded. */
const MOST_ACTIONS = 400;

/**
 * Returns dice whose faces depend on what a roll is for, not on when it is made. So two moves that are tried with one
 * seed meet the same luck, and far fewer tries tell them apart.
 */
function simulatedDice(seed: string): Dice {
  const occurrences = new Map<string, number>();
  return ({ key, count, sides }) => {
    const occurrence = (occurrences.get(key) ?? 0) + 1;
    occurrences.set(key, occurrence);
    const random = seedrandom.alea(`${seed} ${key} ${occurrence}`);
    return range(1, count).map(() => 1 + Math.floor(random() * sides));
  };
}

function scoreOf({ ruleset, evaluator, seat }: SearchContext, view: unknown): number {
  const outcome = ruleset.rules.outcome(view);
  if (!outcome) return evaluator.score(view);
  return outcome.winners.length === 0 && !outcome.isDefeat ? 0.5 : Number(outcome.winners.includes(seat));
}

/**
 * Makes a move in a determinized game, and plays on for some hand-overs. Each seat takes the best candidate from its
 * own view.
 */
export function playOut(
  context: SearchContext,
  world: GameState,
  first: Move,
  handOvers: number,
  seed: string,
): PlayOut {
  const { ruleset, evaluator, seat } = context;
  const { rules } = ruleset;
  const start = rules.progress(rules.view(world, seat));
  const orders = range(0, start.seats - 1).flatMap((each) => computerOrders(ruleset, each));
  const engineContext = { dice: simulatedDice(seed), orders };
  const after = (state: GameState, actor: Seat, { action }: Move): GameState =>
    runRules({ state, counter: 0 }, engineContext, (table) => rules.perform(table, actor, action)).state;

  let state = after(world, seat, first);
  for (let actions = 1; ; actions++) {
    const own = rules.view(state, seat);
    const { turn, awaited } = rules.progress(own);
    const [actor] = awaited;
    const isOver = actor === undefined || turn >= start.turn + handOvers || actions === MOST_ACTIONS;
    if (isOver || rules.outcome(own)) return { score: scoreOf(context, own), actions };
    const view = actor === seat ? own : rules.view(state, actor);
    const [move] = bestMoves(rules.forms(view), evaluator.candidates(view, actor === seat ? "wary" : "plain"), 1);
    if (!move) return { score: scoreOf(context, own), actions };
    state = after(state, actor, move);
  }
}
