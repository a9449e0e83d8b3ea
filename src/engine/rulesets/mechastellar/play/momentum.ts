import type { Seat } from "../../../basics/seat.js";
import { sideOf } from "../../../skirmish/views.js";
import { COMMAND_COST, type Command, MOMENTUM } from "../data/figures.js";
import type { BattleTable } from "../events.js";
import type { Side, Unit } from "../state.js";
import type { Position } from "../view.js";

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

export function whyNotAfford(purse: Purse, cost: number): string | undefined {
  if (cost <= spendable(purse)) return undefined;
  return cost > purse.momentum
    ? `That costs ${cost} Momentum, and you have ${purse.momentum}.`
    : `That costs ${cost} Momentum, and you have spent ${purse.spent} of the ${MOMENTUM.cap} allowed in a unit turn.`;
}

/** MST-CMD-1. */
export function commandCost(position: Position, seat: Seat, command: Command): number {
  return sideOf(position, seat).commandsUsed.includes(command) ? COMMAND_COST : 0;
}

export function spend(purse: Purse, amount: number): void {
  purse.momentum -= amount;
  purse.spent += amount;
}

export function gainMomentum(table: BattleTable, seat: Seat, amount: number, reason: string): void {
  const side = sideOf(table.state, seat);
  side.momentum += amount;
  if (amount > 0) table.announce({ type: "momentum gained", seat, amount, reason, momentum: side.momentum });
}
