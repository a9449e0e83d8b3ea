import { range } from "../../engine/basics/lists.js";
import { memoised } from "../../engine/basics/memo.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { Dice, RollRequest } from "../../engine/core/dice.js";
import type { GameState, Ruleset } from "../../engine/core/ruleset.js";
import { copyOfState, simulatedTable } from "../../engine/core/simulated-table.js";
import type { StandingOrder } from "../../engine/core/standing-orders.js";
import type { Random } from "../../engine/forms/random-play.js";

/**
 * Returns dice for so many tries of one action. Over all the tries, each die shows its faces equally often, so their
 * average is much nearer the truth than that of as many random ones.
 */
export function evenDice(tries: number, random: Random): Dice[] {
  const quantilesOf = memoised((_die: string) =>
    range(0, tries - 1)
      .map((index) => ({ quantile: (index + random()) / tries, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ quantile }) => quantile),
  );
  return range(0, tries - 1).map(
    (index): Dice =>
      ({ counter, count, sides }) =>
        range(1, count).map((die) => 1 + Math.floor((quantilesOf(`${counter} ${die}`)[index] ?? 0) * sides)),
  );
}

export interface ImaginedAction {
  readonly ruleset: Ruleset;
  readonly orders: readonly StandingOrder[];
  readonly state: GameState;
  readonly seat: Seat;
  readonly action: unknown;
}

/** Returns the state that the action leaves with each set of dice, or only one state if it rolls none. */
export function statesAfter(
  { ruleset, orders, state, seat, action }: ImaginedAction,
  tries: readonly Dice[],
): GameState[] {
  const states: GameState[] = [];
  let hasRolled = false;
  for (const dice of tries) {
    const watched = (request: RollRequest): number[] => {
      hasRolled = true;
      return dice(request);
    };
    const table = simulatedTable(copyOfState(ruleset, state), { dice: watched, orders });
    ruleset.rules.perform(table, seat, action);
    states.push(table.state);
    if (!hasRolled) break;
  }
  return states;
}
