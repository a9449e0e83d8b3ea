import { named } from "../../../skirmish/pieces.js";
import { CREW_MODIFIERS, type Crew } from "../data/items.js";
import type { BattleTable } from "../events.js";
import type { Unit } from "../state.js";

/** MA-D10. */
export function isRepairing(face: number, crew: Crew): boolean {
  return face === 6 || face + CREW_MODIFIERS[crew] >= 6;
}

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
