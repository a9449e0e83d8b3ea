import { present } from "../../../basics/lists.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Square } from "../../../board/square.js";
import { leaveTrail } from "../../../board/trails.js";
import { pathLength } from "../../../board/walking.js";
import { named } from "../../../skirmish/pieces.js";
import type { BattleTable } from "../events.js";
import type { Unit } from "../state.js";
import { actorOf } from "../unit.js";

/** MST-MOV-1. `freeInches` are spent before the unit's own Move. */
export function move(table: BattleTable, unit: Unit, path: readonly Square[], freeInches = 0): void {
  const { state } = table;
  const { turn } = actorOf(state, unit);
  const to = present(path.at(-1), "a destination");
  const inches = pathLength(path) * INCHES_PER_SQUARE;
  table.announce({ type: "moved", unit: named(unit), from: unit.at, to, inches });
  turn.inchesLeft = Math.max(0, turn.inchesLeft - Math.max(0, inches - freeInches));
  unit.at = to;
  leaveTrail(state, { kind: "move", seat: unit.seat, tag: unit.tag, path });
}
