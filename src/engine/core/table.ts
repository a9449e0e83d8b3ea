import { mapped, present, range, sortedBy } from "../basics/lists.js";
import type { Seat } from "../basics/seat.js";
import type { Choice } from "../forms/form.js";
import type { OrderTopic } from "./standing-orders.js";

/** A decision that comes up in the middle of an action. Only its seat and topic are public. */
export interface Question {
  readonly seat: Seat;
  readonly topic: OrderTopic;
  /**
   * What the question is about, usually a unit's tag. It tells this question from others of its topic in the same
   * action.
   */
  readonly subject: string;
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** An answer that the rules explain to the seat themselves, so that an order which gives it need not be reported. */
  readonly explained?: string;
  /**
   * The answer under the seat's standing orders, or `undefined` to wait for the player. Whether play waits must depend
   * on public facts and on "ask me" alone.
   */
  byOrders(settingFor: (unit?: string) => string): string | undefined;
}

/**
 * Everything unpredictable that a rule needs. An action may be run again from the start with the same dice and
 * answers, so rules keep nothing outside `state` and read no clock.
 */
export interface Table<State, Event> {
  readonly state: State;
  /** `key` names the rule and its subject, as in "attack ZAK1". */
  roll(key: string, count: number, sides?: number): number[];
  /** Returns the value of one of the choices. If nobody has answered yet, the action stops here. */
  ask(question: Question): string;
  announce(event: Event): void;
  tell(seat: Seat, event: Event): void;
}

/** The dice of a table, for rules that read and change no state. */
export type Roller = Pick<Table<unknown, never>, "roll">;

const SHUFFLE_SIDES = 2 ** 30;

export function shuffle<T>(table: Roller, key: string, items: readonly T[]): T[] {
  const ranks = table.roll(key, items.length, SHUFFLE_SIDES);
  const order = sortedBy(range(0, items.length - 1), (index) => ranks[index] ?? 0);
  return mapped(order, (index) => items[index] as T); // The indexes are those of the items.
}

export interface RollOff {
  readonly winner: Seat;
  /** Each seat's die in the deciding round. */
  readonly faces: readonly number[];
}

/** Rolls one die for each seat, and repeats until one seat alone is highest. */
export function rollOff(table: Roller, key: string, seats: number, sides = 6): RollOff {
  const faces = table.roll(key, seats, sides);
  const highest = Math.max(...faces);
  const winner = faces.indexOf(highest);
  return winner === faces.lastIndexOf(highest) ? { winner, faces } : rollOff(table, key, seats, sides);
}

export function rollOne(table: Roller, key: string, sides = 6): number {
  return present(table.roll(key, 1, sides)[0], "a die");
}
