import { leaveTrail } from "../../../board/trails.js";
import { named, tagged } from "../../../skirmish/pieces.js";
import type { Charge, Shot } from "../actions.js";
import { assaultPools, rollClash } from "../attack/assault.js";
import { ballistic } from "../attack/pools.js";
import type { BattleTable } from "../events.js";
import { move } from "../play/moving.js";
import type { Unit } from "../state.js";
import { putOutOfPlay, resolveAttack } from "./damage.js";

/** Targets are declared first, so a gun whose target has gone is wasted (MA-F2). */
export function fire(table: BattleTable, unit: Unit, shots: readonly Shot[]): void {
  const { units } = table.state;
  const declared = shots.map(({ gun, target }) => ({ gun, target: tagged(units, target) }));
  const hitsOn = new Map<Unit, number>();
  for (const { gun, target } of declared) {
    if (!units.includes(target)) continue;
    hitsOn.set(target, (hitsOn.get(target) ?? 0) + resolveAttack(table, unit, ballistic(unit.crew, gun), target));
  }
  for (const [{ at, tag }, hits] of hitsOn)
    leaveTrail(table.state, { kind: "shot", seat: unit.seat, tag: unit.tag, path: [unit.at, at], target: tag, hits });
}

/** MA-A3, MA-I7. */
export function assault(table: BattleTable, unit: Unit, charges: readonly Charge[], target: Unit): void {
  const { units } = table.state;
  for (const charge of charges) move(table, tagged(units, charge.unit), charge.way);
  const companions = charges.slice(1).map((charge) => tagged(units, charge.unit));
  for (const base of companions) base.actionsLeft = 0;
  unit.hasAssaulted = true;
  const attackers = [unit, ...companions];
  const clash = rollClash(table, assaultPools(unit, target, { companions }));
  table.announce({ type: "assaulted", attackers: attackers.map(named), target: named(target), clash });
  leaveTrail(table.state, {
    kind: "melee",
    seat: unit.seat,
    tag: unit.tag,
    path: [unit.at, target.at],
    target: target.tag,
    hits: Number(clash.isWon),
  });
  for (const loser of clash.isWon ? [target] : attackers) putOutOfPlay(table, loser);
}
