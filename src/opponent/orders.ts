import type { Seat } from "../engine/basics/seat.js";
import type { Ruleset } from "../engine/core/ruleset.js";
import type { StandingOrder } from "../engine/core/standing-orders.js";

/** The computer answers every reaction through these, so it never keeps anybody waiting. */
export function computerOrders({ tactics }: Ruleset, seat: Seat): StandingOrder[] {
  return Object.entries(tactics.orders).map(([topic, setting]) => ({ seat, topic, setting }));
}
