import { present, range, sortedBy, sum } from "../../engine/basics/lists.js";
import { memoised } from "../../engine/basics/memo.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { GameState } from "../../engine/core/ruleset.js";
import type { Move } from "../moves.js";
import { ordersForAll } from "../orders.js";
import type { Decision, Style } from "./decision.js";
import { evenDice, statesAfter } from "./even-dice.js";
import { type PlannedMove, plannedMoves } from "./planned-moves.js";
import { quickly, styleOf } from "./styles.js";
import { winningChance, worthOfTurn } from "./winning-chance.js";

/** Plays moves out under the rules, in games that are made up to fit the view. */
export interface Rollouts {
  /**
   * Returns the seat's chance of winning after the move, the rest of its turn and the reply, or nothing if the work ran out first. Moves
   * with the same `sample` meet the same secrets, dice and opponent.
   */
  chanceAfter(move: Move, sample: number): number | undefined;
  /** Whether the move takes a unit to a square that the player would at once take it away from. */
  isDetour(move: PlannedMove): boolean;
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
      return plannedMoves({ ruleset, seat: actor, view: seen, forms: rules.forms(seen), style, random }, 1);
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

  function chanceAfter(first: Move, index: number): number | undefined {
    const sample = sampleOf(index);
    const rolled: string[] = [];
    let { state } = sample;
    let actor = seat;
    let move = first;
    let luck = 0;
    while (work < mostWork) {
      // A unit's first roll has the same dice after every first move, and so has its second.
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
      const [next] = playerOf(team.includes(actor) ? own : sample.opponent)(seen, actor);
      if (!next) return winningChance(ruleset, seat, ownView) - luck;
      move = next;
    }
    return undefined;
  }

  function isDetour(move: PlannedMove): boolean {
    if (move.verb !== "move") return false;
    const sample = sampleOf(0);
    const seen = rules.view(sample.outcomeOf("detour", sample.state, seat, move).state, seat);
    const isStillToPlay = !rules.outcome(seen) && rules.progress(seen).turn === firstTurn;
    const [next] = isStillToPlay ? playerOf(own)(seen, seat) : [];
    return next?.verb === "move" && next.unit === move.unit;
  }

  return { chanceAfter, isDetour };
}
