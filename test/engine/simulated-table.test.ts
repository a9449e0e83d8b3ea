import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { seededRandom } from "../../src/engine/basics/seeded-random.js";
import { seededDice } from "../../src/engine/core/dice.js";
import { applyPlay, startMatch } from "../../src/engine/core/play.js";
import { copyOfState, simulatedTable } from "../../src/engine/core/simulated-table.js";
import { playAtRandom } from "../../src/engine/forms/random-play.js";
import { computerOrders } from "../../src/opponent/orders.js";
import { RULESETS_AND_EXAMPLE } from "../support/rulesets.js";
import { freeze } from "./suite/games.js";

const GAMES_A_MISSION = 3;

describe.each(RULESETS_AND_EXAMPLE)("a simulated table for $name", (ruleset) => {
  const { rules, setUp } = ruleset;

  /** Plays a random game for real, and its battle on one simulated table too. Returns how many actions were compared. */
  function playInStep(mission: string, seed: string): number {
    const random = seededRandom(seed);
    let { match } = startMatch(ruleset, { mission }, { dice: seededDice(seed), orders: [] });
    const progress = () => rules.progress(rules.view(match.state, undefined));
    const orders = range(0, progress().seats - 1).flatMap((seat) => computerOrders(ruleset, seat));
    function playForReal(dice) {
      const [seat] = progress().awaited;
      const action = playAtRandom(rules.forms(rules.view(match.state, seat)), random).result;
      freeze([action, match.state]);
      const result = applyPlay(match, seat, { type: "action", action }, { dice, orders });
      match = result.match;
      return { seat, action, told: result.gameEvents.filter(({ audience }) => audience === "all") };
    }
    const setUpDice = seededDice(`${seed} set-up`);
    while (progress().turn === 0) playForReal(setUpDice);

    const events: unknown[] = [];
    const context = { dice: seededDice(seed), orders };
    const table = simulatedTable(copyOfState(ruleset, match.state), context, (event) => events.push(event));
    const dice = seededDice(seed);
    let actions = 0;
    for (; progress().awaited.length > 0; actions++) {
      const { seat, action, told } = playForReal(dice);
      rules.perform(table, seat, action);
      expect({ ...table.state, scenario: undefined }).toEqual({ ...match.state, scenario: undefined });
      expect(events.splice(0)).toEqual(told.map(({ fact }) => fact.event));
    }
    return actions;
  }

  it.each(setUp.missions)("has a real game's states and public events in $label", ({ value }) => {
    for (const game of range(1, GAMES_A_MISSION)) expect(playInStep(value, `${value} ${game}`)).toBeGreaterThan(0);
  });
});

describe("a simulated table", () => {
  it("stops at a question that the standing orders leave open", () => {
    const table = simulatedTable({}, { dice: seededDice("1"), orders: [] });
    const question = { seat: 0, topic: { id: "parry", label: "Parry" }, byOrders: () => undefined };
    expect(() => table.ask(question)).toThrow("The standing orders leave a question open: Parry");
  });
});
