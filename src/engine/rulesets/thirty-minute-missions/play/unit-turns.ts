import { rollOne } from "../../../core/table.js";
import { named } from "../../../skirmish/pieces.js";
import { activeUnit } from "../../../skirmish/views.js";
import { SP_DIE } from "../data/figures.js";
import type { BattleTable } from "../events.js";
import type { Unit } from "../state.js";
import type { Position } from "../view.js";

export function isFinished({ turn }: Position, unit: Unit): boolean {
  return turn.finished.includes(unit.tag);
}

export function hasUnpaidShield({ shield }: Unit): boolean {
  return shield !== undefined && !shield.isPaid;
}

export function dropShield(table: BattleTable, unit: Unit): void {
  if (!unit.shield) return;
  delete unit.shield;
  table.announce({ type: "shield dropped", unit: named(unit) });
}

/** Ends one unit's own turn (TMM-T8, TMM-X3a). */
export function finish(table: BattleTable, unit: Unit): void {
  const { turn } = table.state;
  if (hasUnpaidShield(unit)) dropShield(table, unit);
  unit.sp = 0;
  unit.freeMoves = 0;
  turn.finished.push(unit.tag);
  if (turn.active === unit.tag) delete turn.active;
}

/** A unit's first action begins its own turn, and ends that of the unit before it (TMM-T8). */
export function activate(table: BattleTable, unit: Unit): void {
  const previous = activeUnit(table.state);
  if (previous && previous !== unit) finish(table, previous);
  table.state.turn.active = unit.tag;
}

/** For anything but the upkeep of a shield, which has to come first (TMM-T4, TMM-X3a). */
export function spend(table: BattleTable, unit: Unit, cost: number): void {
  activate(table, unit);
  if (hasUnpaidShield(unit)) dropShield(table, unit);
  unit.sp -= cost;
}

/** TMM-T2. */
export function buySp(table: BattleTable, unit: Unit): void {
  const { turn } = table.state;
  activate(table, unit);
  const face = rollOne(table, `SP ${unit.tag}`, SP_DIE);
  turn.ap -= 1;
  unit.sp += face;
  table.announce({ type: "bought sp", unit: named(unit), face, sp: unit.sp, ap: turn.ap });
}
