import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { leaveTrail } from "../../../board/trails.js";
import { named, tagged } from "../../../pieces.js";
import type { Seat } from "../../../seat.js";
import type { Action, Charge, Shot, UnitAction } from "../actions.js";
import { assaultPool, rollClash } from "../combat/assault.js";
import { ballistic } from "../combat/attack.js";
import { putOutOfPlay, resolveAttack, rollRepair } from "../combat/damage.js";
import { launch } from "../combat/missiles.js";
import type { BattleTable } from "../events.js";
import { isInfantry } from "../forces/design.js";
import type { Way } from "../movement/ways.js";
import type { Unit } from "../state.js";
import { performSetUp } from "./set-up.js";
import { endActivation } from "./turns.js";

export function perform(table: BattleTable, seat: Seat, action: Action): void {
  switch (action.type) {
    case "ready":
    case "place":
    case "finish placing":
      performSetUp(table, seat, action);
      break;
    case "end activation":
      endActivation(table, action.unit);
      break;
    default:
      act(table, tagged(table.state.units, action.unit), action);
  }
}

/** MA-T4. A unit's first action activates it. */
function act(table: BattleTable, unit: Unit, action: UnitAction): void {
  table.state.turn.active = unit.tag;
  unit.actionsLeft -= action.type === "move" ? action.way.actions : 1;
  switch (action.type) {
    case "move":
      move(table, unit, action.way);
      break;
    case "fire":
      fire(table, unit, action.shots);
      break;
    case "launch":
      launch(table, unit, action);
      break;
    case "ready swarms":
      unit.isReadied = true;
      table.announce({ type: "swarms readied", unit: named(unit) });
      break;
    case "assault":
      assault(table, unit, action.charges, tagged(table.state.units, action.target));
      break;
    case "repair":
      rollRepair(table, unit, false);
      break;
  }
}

function move(table: BattleTable, unit: Unit, { to, facing, path, length, actions }: Way): void {
  if (to === unit.at && facing === unit.facing) return;
  unit.at = to;
  unit.facing = facing;
  unit.travelled += length;
  if (length > 0) leaveTrail(table.state, { kind: "move", seat: unit.seat, path });
  const inches = length * INCHES_PER_SQUARE;
  table.announce({
    type: "moved",
    unit: named(unit),
    to,
    inches,
    actions,
    facing: isInfantry(unit) ? undefined : facing,
  });
}

/** Targets are declared first, so a gun whose target has gone is wasted (MA-F2). */
function fire(table: BattleTable, unit: Unit, shots: readonly Shot[]): void {
  const { units } = table.state;
  const declared = shots.map(({ gun, target }) => ({ gun, target: tagged(units, target) }));
  const hitsOn = new Map<Unit, number>();
  for (const { gun, target } of declared) {
    if (!units.includes(target)) continue;
    hitsOn.set(target, (hitsOn.get(target) ?? 0) + resolveAttack(table, unit, ballistic(unit.crew, gun), target));
  }
  for (const [{ at }, hits] of hitsOn)
    leaveTrail(table.state, { kind: "shot", seat: unit.seat, path: [unit.at, at], hits });
}

/** MA-A3, MA-I7. */
function assault(table: BattleTable, unit: Unit, charges: readonly Charge[], target: Unit): void {
  const { units } = table.state;
  for (const charge of charges) move(table, tagged(units, charge.unit), charge.way);
  const companions = charges.slice(1).map((charge) => tagged(units, charge.unit));
  for (const base of companions) base.actionsLeft = 0;
  unit.hasAssaulted = true;
  const attackers = [unit, ...companions];
  const clash = rollClash(table, assaultPool(unit, companions), assaultPool(target));
  table.announce({ type: "assaulted", attackers: attackers.map(named), target: named(target), clash });
  leaveTrail(table.state, { kind: "melee", seat: unit.seat, path: [unit.at, target.at], hits: Number(clash.isWon) });
  for (const loser of clash.isWon ? [target] : attackers) putOutOfPlay(table, loser);
}
