import { z } from "zod";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { type Seat, seatSchema, sideName } from "../../../basics/seat.js";
import { sideOf } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { note } from "../../../text/lines.js";
import { COMMAND_COST, type Command, MOMENTUM } from "../data/figures.js";
import type { GameTable, Position, Side, Unit } from "../state.js";

type MomentumPool = Pick<Side, "momentum" | "spent">;

/** The Momentum that a unit gains for its side by activating (MST-MOM-5). */
export function turnTheTideGain({ momentum }: MomentumPool, { pilot }: Unit): number {
  return momentum <= MOMENTUM.lowTide ? pilot : 0;
}

/** The Momentum that a unit can draw on, counting what it would gain by activating. */
export function momentumOf(position: Position, unit: Unit): MomentumPool {
  const side = sideOf(position, unit.seat);
  return position.activation ? side : { momentum: side.momentum + turnTheTideGain(side, unit), spent: 0 };
}

/** How much may still be spent in this unit turn (MST-MOM-8, MST-MOM-9). */
export function spendable({ momentum, spent }: MomentumPool): number {
  return Math.min(momentum, MOMENTUM.cap - spent);
}

export function whyNotAfford(pool: MomentumPool, cost: number): Reason | undefined {
  if (cost > pool.momentum) return () => `That costs ${cost} Momentum, and you have ${pool.momentum}.`;
  return reasonIf(
    cost > spendable(pool),
    () =>
      `That costs ${cost} Momentum, and you have spent ${pool.spent} of the ${MOMENTUM.cap} allowed in a unit turn.`,
  );
}

/** MST-CMD-1. */
export function commandCost(position: Position, seat: Seat, command: Command): number {
  return sideOf(position, seat).commandsUsed.includes(command) ? COMMAND_COST : 0;
}

export function spend(pool: MomentumPool, amount: number): void {
  pool.momentum -= amount;
  pool.spent += amount;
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
