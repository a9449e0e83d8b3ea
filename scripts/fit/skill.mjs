import { sum } from "../../dist/engine/basics/lists.js";
import { seededRandom } from "../../dist/engine/basics/seeded-random.js";
import { seededDice } from "../../dist/engine/core/dice.js";
import { copyOfState, simulatedTable } from "../../dist/engine/core/simulated-table.js";
import { ordersForAll } from "../../dist/opponent/orders.js";
import { evenDice } from "../../dist/opponent/planning/even-dice.js";
import { winningChance } from "../../dist/opponent/planning/winning-chance.js";
import { computerPlayer } from "../../dist/opponent/player.js";

/** How many other ways each roll is tried, to see how lucky it was. */
const TRIES = 6;

function chanceOf(ruleset, state) {
  return winningChance(ruleset, 0, ruleset.rules.view(state, 0));
}

/**
 * Plays a game for two, and returns seat 0's result less its luck. Luck is how much better each roll left it than other
 * dice would have. That is nothing on average, so the result is as true as before, and far steadier.
 */
export function skillShown(ruleset, kinds, seed) {
  const { rules, setUp } = ruleset;
  const orders = ordersForAll(ruleset, 2);
  const players = kinds.map((kind, seat) => computerPlayer({ ruleset, kind, seat }));
  const random = seededRandom(`${seed} luck`);
  const realDice = seededDice(seed);
  let rolls = 0;
  const counted = (request) => realDice({ ...request, counter: rolls++ });

  function changed(state, dice, change) {
    const table = simulatedTable(copyOfState(ruleset, state), { dice, orders });
    change(table);
    return table.state;
  }

  let state = changed(setUp.create({}), counted, (table) => setUp.open?.(table));
  let luck = 0;
  for (let step = 0; ; step++) {
    const { turn, awaited } = rules.progress(rules.view(state, undefined));
    if (rules.outcome(rules.view(state, undefined))) return chanceOf(ruleset, state) - luck;
    const [seat] = awaited;
    const { action } = players[seat](rules.view(state, seat), `${seed} ${step}`);
    const perform = (table) => rules.perform(table, seat, action);
    const [before, rollsBefore] = [state, rolls];
    state = changed(before, counted, perform);
    if (turn === 0 || rolls === rollsBefore) continue;
    const others = evenDice(TRIES, random).map((dice) => chanceOf(ruleset, changed(before, dice, perform)));
    luck += chanceOf(ruleset, state) - sum(others) / TRIES;
  }
}
