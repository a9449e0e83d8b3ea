import { range } from "../engine/basics/lists.js";
import type { Seat } from "../engine/basics/seat.js";
import type { Ruleset } from "../engine/core/ruleset.js";
import type { StandingOrder } from "../engine/core/standing-orders.js";

/** Returns the standing orders that answer every question for the computer, so that it never keeps anybody waiting. */
export function computerOrders({ planning }: Ruleset, seat: Seat): StandingOrder[] {
  return Object.entries(planning.orders ?? {}).map(([topic, setting]) => ({ seat, topic, setting }));
}

/** Returns those orders for every seat of an imagined game. */
export function ordersForAll(ruleset: Ruleset, seats: number): StandingOrder[] {
  return range(0, seats - 1).flatMap((seat) => computerOrders(ruleset, seat));
}
