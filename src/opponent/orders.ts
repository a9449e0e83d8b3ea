import type { StandingOrder } from "../engine/orders.js";
import type { Ruleset } from "../engine/ruleset.js";
import type { Seat } from "../engine/seat.js";

/** The computer answers every reaction through these, so it never keeps anybody waiting. */
export function computerOrders({ tactics }: Ruleset, seat: Seat): StandingOrder[] {
  return Object.entries(tactics.orders).map(([topic, setting]) => ({ seat, topic, setting }));
}
