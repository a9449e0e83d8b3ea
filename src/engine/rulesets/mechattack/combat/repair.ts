import { z } from "zod";
import { range } from "../../../basics/lists.js";
import { binomial } from "../../../skirmish/attacks/chance.js";
import { facesSchema, namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { heading, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { listOf } from "../../../text/words.js";
import { CREW_MODIFIERS, CREWS, type Crew } from "../data/items.js";
import { type Fighter, type GameTable, KNOCKOUTS, type Unit } from "../state.js";

/** MA-D10. */
function isRepairing(face: number, crew: Crew): boolean {
  return face === 6 || face + CREW_MODIFIERS[crew] >= 6;
}

/** The chance that one roll clears a KO (MA-D10). */
export function repairChance({ size, crew }: Fighter): number {
  const [failure = 1] = binomial(size, range(1, 6).filter((face) => isRepairing(face, crew)).length / 6);
  return 1 - failure;
}

export const repairRolled = defineEvent("repair rolled", {
  fields: {
    unit: namedSchema,
    crew: z.enum(CREWS),
    isAutomatic: z.boolean(),
    faces: facesSchema,
    cleared: z.array(z.enum(KNOCKOUTS)),
  },
  tell({ unit, crew, isAutomatic, faces, cleared }) {
    const dice = faces.map((face) => ({ face, deciding: isRepairing(face, crew) }));
    return [
      heading(isAutomatic ? `${fullName(unit)}'s AutoRepair runs` : `${fullName(unit)} tries a repair`),
      { kind: "dice", rolls: [{ label: "Repair", dice }] },
      text(cleared.length > 0 ? `${listOf(cleared)} cleared.` : "Nothing is repaired."),
    ];
  },
});

/** MA-D9, MA-D10. */
export function rollRepair(table: GameTable, unit: Unit, isAutomatic: boolean): void {
  const faces = table.roll(`repair ${unit.tag}`, unit.size);
  const cleared = unit.knockouts.splice(0, faces.filter((face) => isRepairing(face, unit.crew)).length);
  table.announce(repairRolled({ unit, crew: unit.crew, isAutomatic, faces, cleared }));
}
