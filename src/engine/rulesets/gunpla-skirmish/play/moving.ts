import { present } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import type { Square } from "../../../board/square.js";
import { leaveTrail } from "../../../board/trails.js";
import { named } from "../../../skirmish/pieces.js";
import { spendThrust } from "../combat/parry.js";
import type { BattleTable } from "../events.js";
import { advanceOf } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { suitsOf } from "../unit.js";

/** GS-M1, GS-M2. */
export function move(table: BattleTable, unit: Unit, path: readonly Square[], isBurn: boolean): void {
  const from = unit.at;
  unit.at = present(path.at(-1), "a destination");
  unit.activity.step = "ranged";
  unit.activity.moved = isBurn ? "burn" : "basic";
  spendThrust(table, unit, unit.activity.moved);
  leaveTrail(table.state, { kind: "move", seat: unit.seat, tag: unit.tag, path });
  table.announce({
    type: "moved",
    unit: named(unit),
    from,
    to: unit.at,
    burnsFrom: isBurn ? unit.burnsFrom : undefined,
  });
}

export function advanceAll(table: BattleTable, seat: Seat): void {
  for (const unit of suitsOf(table.state, seat)) {
    const walk = advanceOf(table.state, unit);
    if (walk) move(table, unit, walk.path, false);
  }
}
