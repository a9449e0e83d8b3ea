// Prints how many rollouts a second one game makes: random play, from the start of a battle to its end.
import { range } from "../../dist/engine/basics/lists.js";
import { seededRandom } from "../../dist/engine/basics/seeded-random.js";
import { seededDice } from "../../dist/engine/core/dice.js";
import { copyOfState, simulatedTable } from "../../dist/engine/core/simulated-table.js";
import { playAtRandom } from "../../dist/engine/forms/random-play.js";
import { rulesetNamed } from "../../dist/engine/rulesets/registry.js";
import { ordersForAll } from "../../dist/opponent/orders.js";

/** Each has its own ready-made forces, taken at random. */
const BATTLES = 50;
const WARM_UP_SECONDS = 8;
const MEASURED_SECONDS = 4;

const ruleset = rulesetNamed(process.argv[2]);
const { rules, setUp } = ruleset;
const random = seededRandom("choices");
const context = { dice: seededDice("dice"), orders: ordersForAll(ruleset, 2) };

function tableFor(state) {
  return simulatedTable(copyOfState(ruleset, state), context);
}

function progressAt({ state }) {
  return rules.progress(rules.view(state, undefined));
}

function act(table, seat) {
  rules.perform(table, seat, playAtRandom(rules.forms(rules.view(table.state, seat)), random).result);
}

function startOfBattle() {
  let table = tableFor(setUp.create({}));
  setUp.open?.(table);
  while (progressAt(table).turn === 0) {
    act(table, progressAt(table).awaited[0]);
    table = tableFor(table.state);
  }
  return table.state;
}

/** Returns the number of actions. */
function rollOut(start) {
  const table = tableFor(start);
  for (let actions = 0; ; actions++) {
    const [seat] = progressAt(table).awaited;
    if (seat === undefined) return actions;
    act(table, seat);
  }
}

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function ratesOver(starts, seconds) {
  const began = processorSeconds();
  let rollouts = 0;
  let actions = 0;
  while (processorSeconds() - began < seconds) {
    for (const start of starts) actions += rollOut(start);
    rollouts += starts.length;
  }
  const taken = processorSeconds() - began;
  return { rolloutsPerSecond: rollouts / taken, actionsPerSecond: actions / taken };
}

const starts = range(1, BATTLES).map(startOfBattle);
ratesOver(starts, WARM_UP_SECONDS);
console.log(JSON.stringify(ratesOver(starts, MEASURED_SECONDS)));
