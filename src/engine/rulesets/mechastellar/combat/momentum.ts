import { z } from "zod";
import type { Reason } from "../../../basics/refusal.js";
import { refuse } from "../../../basics/refusal.js";
import type { Seat } from "../../../basics/seat.js";
import { seatSchema, sideName } from "../../../basics/seat.js";
import { defineEvent } from "../../../skirmish/events.js";
import { sideOf } from "../../../skirmish/views.js";
import { note } from "../../../text/lines.js";
import { COMMAND_COST, type Command, MOMENTUM } from "../data/figures.js";
import type { GameTable, Position, Side, Unit } from "../state.js";

type Purse = Pick<Side, "momentum" | "spent">;

/** MST-MOM-5. */
export function tideFor({ momentum }: Purse, { pilot }: Unit): number {
  return momentum <= MOMENTUM.lowTide ? pilot : 0;
}

/** What a unit has to spend from, counting what it would gain by activating. */
export function purseOf(position: Position, unit: Unit): Purse {
  const side = sideOf(position, unit.seat);
  return position.activation ? side : { momentum: side.momentum + tideFor(side, unit), spent: 0 };
}

/** MST-MOM-8, MST-MOM-9. */
export function spendable({ momentum, spent }: Purse): number {
  return Math.min(momentum, MOMENTUM.cap - spent);
}

export function whyNotAfford(purse: Purse, cost: number): Reason | undefined {
  if (cost > purse.momentum) return () => `That costs ${cost} Momentum, and you have ${purse.momentum}.`;
  return refuse(
    cost > spendable(purse),
    () =>
      `That costs ${cost} Momentum, and you have spent ${purse.spent} of the ${MOMENTUM.cap} allowed in a unit turn.`,
  );
}

/** MST-CMD-1. */
export function commandCost(position: Position, seat: Seat, command: Command): number {
  return sideOf(position, seat).commandsUsed.includes(command) ? COMMAND_COST : 0;
}

export function spend(purse: Purse, amount: number): void {
  purse.momentum -= amount;
  purse.spent += amount;
}

export const momentumGained = defineEvent("momentum gained", {
  fields: { seat: seatSchema, amount: z.int(), reason: z.string(), momentum: z.int() },
  tell: ({ seat, amount, reason, momentum }) => [
    note(`${sideName(seat)} gains ${amount} Momentum for ${reason}, and has ${momentum}.`),
  ],
});

export function gainMomentum(table: GameTable, seat: Seat, amount: number, reason: string): void {
  const side = sideOf(table.state, seat);
  side.momentum += amount;
  if (amount > 0) table.announce(momentumGained({ seat, amount, reason, momentum: side.momentum }));
}
