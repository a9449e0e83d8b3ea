import { z } from "zod";
import { memoisedWeakly } from "../basics/memo.js";
import { copierOf } from "../basics/schema-copier.js";
import type { EngineContext } from "./journalled-table.js";
import type { GameState, Ruleset } from "./ruleset.js";
import { settingFor } from "./standing-orders.js";
import type { Table } from "./table.js";

const copierFor = memoisedWeakly(({ stateSchema }: Ruleset["rules"]) =>
  copierOf<GameState>({ ...stateSchema.shape, scenario: z.unknown() }),
);

/** A copy for a simulated table to change. It shares the scenario, which rules never change. */
export function copyOfState({ rules }: Ruleset, state: GameState): GameState {
  return copierFor(rules)(state);
}

/**
 * A table for simulated play, which can serve for any number of actions. Unlike `runRules`, it keeps no journal and
 * changes `state` itself, and with it every view made of it so far. So it needs its own `copyOfState`, and standing orders
 * that answer every question. `onEvent` is given the events that are public.
 */
export function simulatedTable<State, Event>(
  state: State,
  { dice, orders, onQuestion }: EngineContext,
  onEvent: (event: Event) => void = () => {},
): Table<State, Event> {
  let counter = 0;
  return {
    state,
    // Each roll has a counter of its own, so that dice which are seeded by the request never repeat.
    roll: (key, count, sides = 6) => dice({ counter: counter++, key, count, sides }),
    ask(question) {
      onQuestion?.(question);
      const { seat, topic } = question;
      const answer = question.byOrders((unit) => settingFor(orders, seat, topic, unit));
      if (answer === undefined) throw new Error(`The standing orders leave a question open: ${topic.label}`);
      return answer;
    },
    announce: onEvent,
    tell() {},
  };
}
