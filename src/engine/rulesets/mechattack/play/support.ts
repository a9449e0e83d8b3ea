import { named } from "../../../skirmish/pieces.js";
import { isRepairing } from "../combat/repairs.js";
import type { BattleTable } from "../events.js";
import type { Unit } from "../state.js";

/** MA-D9, MA-D10. */
export function rollRepair(table: BattleTable, unit: Unit, isAutomatic: boolean): void {
  const faces = table.roll(`repair ${unit.tag}`, unit.size);
  const cleared = unit.knockouts.splice(0, faces.filter((face) => isRepairing(face, unit.crew)).length);
  table.announce({ type: "repair rolled", unit: named(unit), crew: unit.crew, isAutomatic, faces, cleared });
}

/** MA-L7. */
export function readySwarms(table: BattleTable, unit: Unit): void {
  unit.isReadied = true;
  table.announce({ type: "swarms readied", unit: named(unit) });
}
