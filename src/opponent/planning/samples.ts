import { present, range, sortedBy, sum } from "../../engine/basics/lists.js";
import { memoised } from "../../engine/basics/memo.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { GameState } from "../../engine/core/ruleset.js";
import type { Move } from "../moves.js";
import { ordersForAll } from "../orders.js";
import type { Decision, Style } from "./decision.js";
import { evenDice, statesAfter } from "./even-dice.js";
import { winningChance } from "./winning-chance.js";

/** A game that is made up to fit the view: its secrets, its dice, and how the enemy plays. */
export interface SampledGame {
  readonly state: GameState;
  readonly opponent: Style;
  /** Plays a move. Moves with the same `roll` meet the same dice. */
  play(state: GameState, actor: Seat, move: Move, roll: string): Played;
}

export interface Played {
  readonly state: GameState;
  /** What the dice added to the seat's chance of winning, beside the average of several tries. Absent if none were rolled. */
  readonly luck?: number;
}

/** How often an action with dice is tried. */
const TRIES = 4;

/** Returns a function that gives each sample by its number. They take the `opponents` in turn. */
export function samplesFor(
  { ruleset, seat, view, random }: Decision,
  opponents: readonly Style[],
): (index: number) => SampledGame {
  const { rules, planning } = ruleset;
  const orders = ordersForAll(ruleset, rules.progress(view).seats);
  const shuffledRanks = memoised((_name: string) => sortedBy(range(0, TRIES - 1), () => random()));

  return memoised((index: number): SampledGame => {
    const diceFor = memoised((_roll: string) => evenDice(TRIES, random));
    const opponent = index % opponents.length;
    const repeat = Math.floor(index / opponents.length);

    /** Over four samples with one opponent, a roll goes on once from its worst try, once from its next worst, and so on. */
    function rankFor(roll: string): number {
      return shuffledRanks(`${roll} ${opponent} ${Math.floor(repeat / TRIES)}`)[repeat % TRIES] ?? 0;
    }

    function play(before: GameState, actor: Seat, { action }: Move, roll: string): Played {
      const states = statesAfter({ ruleset, orders, state: before, seat: actor, action }, diceFor(roll));
      if (states.length === 1) return { state: present(states[0], "a state") };
      const tries = states.map((state) => ({ state, chance: winningChance(ruleset, seat, rules.view(state, seat)) }));
      const chosen = present(sortedBy(tries, ({ chance }) => chance)[rankFor(roll)], "a try");
      return { state: chosen.state, luck: chosen.chance - sum(tries.map(({ chance }) => chance)) / TRIES };
    }

    return { state: planning.determinize(view, random), opponent: present(opponents[opponent], "an opponent"), play };
  });
}
