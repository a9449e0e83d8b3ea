import { named } from "../../../skirmish/pieces.js";
import type { BattleTable } from "../events.js";
import type { Armament, Unit } from "../state.js";

/** GS-M3, GS-M6. */
export function kneel(table: BattleTable, unit: Unit): void {
  unit.posture = "kneeling";
  unit.activity.step = "ranged";
  table.announce({ type: "knelt", unit: named(unit) });
}

/** GS-M3, GS-K4. */
export function stand(table: BattleTable, unit: Unit): void {
  unit.posture = "standing";
  unit.activity.tookMinorAction = true;
  table.announce({ type: "stood", unit: named(unit) });
}

/** GS-S6, GS-S7. */
export function reload(table: BattleTable, unit: Unit, weapon: Armament): void {
  weapon.charges = weapon.energy;
  unit.activity.tookMinorAction = true;
  table.announce({ type: "reloaded", unit: named(unit), weapon: weapon.name });
}
