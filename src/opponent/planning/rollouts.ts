import { present, range, sortedBy, sum } from "../../engine/basics/lists.js";
import { memoised } from "../../engine/basics/memo.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { GameState } from "../../engine/core/ruleset.js";
import type { Move } from "../moves.js";
import { ordersForAll } from "../orders.js";
import type { Decision, Style } from "./decision.js";
import { evenDice, statesAfter } from "./even-dice.js";
import { type Line, plannedLines } from "./lines.js";
import { quickly, styleOf } from "./styles.js";
import { winningChance, worthOfTurn } from "./winning-chance.js";

/** Plays lines out under the rules, in games that are made up to fit the view. */
export interface Rollouts {
  /**
   * Returns the seat's chance of winning after the line and the reply to it, or nothing if the work ran out first. Lines
   * with the same `sample` meet the same secrets, dice and opponent.
   */
  chanceAfter(line: Line, sample: number): number | undefined;
}

/** A made-up game, with the dice that each of its actions is to meet. */
interface Sample {
  readonly state: GameState;
  readonly opponent: Style;
  outcomeOf(name: string, state: GameState, actor: Seat, move: Move): Outcome;
}

interface Outcome {
  readonly state: GameState;
  /** How much better the dice left the seat than the other tries did on average. Absent if none were rolled. */
  readonly luck?: number;
}

/** How often each action with dice is tried, and what that costs beside a decision. */
const TRIES = 4;
const WORK_OF_TRIES = 0.4;

/** Views that differ in nothing but their scenario, which is the same throughout, have the same key. */
function keyOf(view: unknown): string {
  return JSON.stringify(Object.assign({}, view, { scenario: undefined }));
}

/** `mostWork` counts the decisions that are imagined. One that comes up again is remembered, and costs nothing. */
export function rolloutsFrom(decision: Decision, mostWork: number): Rollouts {
  const { ruleset, seat, view, random } = decision;
  const { rules, planning } = ruleset;
  const { seats, teams, turn: firstTurn } = rules.progress(view);
  const lastTurn = planning.hasLongTurns ? firstTurn : firstTurn + 1;
  const team = teams?.find((each) => each.includes(seat)) ?? [seat];
  const orders = ordersForAll(ruleset, seats);
  const own = quickly(decision.style);
  const opponents = [own, quickly(styleOf(ruleset, "easy"))];
  let work = 0;

  const playerOf = memoised((style: Style) =>
    memoised((seen: unknown, actor: Seat) => {
      work++;
      return plannedLines({ ruleset, seat: actor, view: seen, forms: rules.forms(seen), style, random }, 1);
    }, keyOf),
  );
  const gainToCome = memoised((seen: unknown, actor: Seat) => {
    work++;
    return (team.includes(actor) ? 1 : -1) * worthOfTurn(ruleset, actor, seen, random);
  }, keyOf);
  const ranksOf = memoised((_name: string) => sortedBy(range(0, TRIES - 1), () => random()));

  const sampleOf = memoised((index: number): Sample => {
    const diceOf = memoised((_name: string) => evenDice(TRIES, random));
    const [repeat, opponent] = [Math.floor(index / opponents.length), index % opponents.length];
    return {
      state: planning.determinize(view, random),
      opponent: present(opponents[opponent], "an opponent"),
      outcomeOf(name, state, actor, { action }) {
        const states = statesAfter({ ruleset, orders, state, seat: actor, action }, diceOf(name));
        if (states.length === 1) return { state: present(states[0], "a state") };
        work += WORK_OF_TRIES;
        const tries = states.map((each) => ({ each, chance: winningChance(ruleset, seat, rules.view(each, seat)) }));
        // Over a few samples, each action goes on once from its best try, once from its second best, and so on.
        const rank = ranksOf(`${name} ${opponent} ${Math.floor(repeat / TRIES)}`)[repeat % TRIES] ?? 0;
        const { each, chance } = present(sortedBy(tries, (one) => one.chance)[rank], "a try");
        return { state: each, luck: chance - sum(tries.map((one) => one.chance)) / TRIES };
      },
    };
  });

  function chanceAfter(line: Line, index: number): number | undefined {
    const sample = sampleOf(index);
    const rolled: string[] = [];
    let [state, actor, { move }, luck] = [sample.state, seat, line, 0];
    while (work < mostWork) {
      // A unit's first roll has the same dice in every line, and so has its second.
      const roller = `${actor} ${move.values[0]}`;
      const outcome = sample.outcomeOf(
        `${roller} ${rolled.filter((each) => each === roller).length}`,
        state,
        actor,
        move,
      );
      if (outcome.luck !== undefined) rolled.push(roller);
      state = outcome.state;
      luck += outcome.luck ?? 0;

      const ownView = rules.view(state, seat);
      if (rules.outcome(ownView)) return winningChance(ruleset, seat, ownView) - luck;
      const { turn, awaited } = rules.progress(ownView);
      actor = present(awaited[0], "somebody to be awaited");
      const seen = actor === seat ? ownView : rules.view(state, actor);
      if (turn > lastTurn) return winningChance(ruleset, seat, ownView, gainToCome(seen, actor)) - luck;
      const ownStyle = turn === firstTurn ? line.style : own;
      const [next] = playerOf(team.includes(actor) ? ownStyle : sample.opponent)(seen, actor);
      if (!next) return winningChance(ruleset, seat, ownView) - luck;
      move = next.move;
    }
    return undefined;
  }

  return { chanceAfter };
}
