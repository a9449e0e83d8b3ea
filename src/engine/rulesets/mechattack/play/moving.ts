import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { leaveTrail } from "../../../board/trails.js";
import { named } from "../../../skirmish/pieces.js";
import type { BattleTable } from "../events.js";
import { isInfantry } from "../forces/design.js";
import type { Way } from "../movement/ways.js";
import type { Unit } from "../state.js";

export function move(table: BattleTable, unit: Unit, { to, facing, path, length, actions }: Way): void {
  if (to === unit.at && facing === unit.facing) return;
  unit.at = to;
  unit.facing = facing;
  unit.travelled += length;
  if (length > 0) leaveTrail(table.state, { kind: "move", seat: unit.seat, tag: unit.tag, path });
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
