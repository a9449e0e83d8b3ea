import { z } from "zod";
import { range } from "../../../basics/lists.js";
import { type Roller, rollOne } from "../../../core/table.js";
import { facesSchema } from "../../../skirmish/battle.js";

/** A die of the active player's, which AP can reroll (TMM-T7). */
export interface Die {
  /** "Injury die" */
  readonly label: string;
  readonly sides: number;
  /** How good a face is for the roller. 0 is a failure. */
  worth(face: number): number;
  /** What a face does: "a miss". */
  result(face: number): string;
}

/** The face that was kept, and those that were rerolled at 1 AP each. */
export const dieResultSchema = z.object({ face: z.int(), discarded: facesSchema });
export type DieResult = z.infer<typeof dieResultSchema>;

/** Rolls one die, with whatever rerolls its owner takes. */
export type DieRoller = (die: Die) => DieResult;

export function chanceOfFaces({ sides }: Pick<Die, "sides">, accepts: (face: number) => boolean): number {
  return range(1, sides).filter(accepts).length / sides;
}

export function successChance(die: Die): number {
  return chanceOfFaces(die, (face) => die.worth(face) > 0);
}

/** Returns a roller that rolls a die again for as long as `takesReroll` returns true. */
export function rollerWith(
  table: Roller,
  subject: string,
  takesReroll: (die: Die, face: number) => boolean,
): DieRoller {
  return (die) => {
    const discarded: number[] = [];
    for (;;) {
      const face = rollOne(table, `${die.label} ${subject}`, die.sides);
      if (!takesReroll(die, face)) return { face, discarded };
      discarded.push(face);
    }
  };
}

/** Rerolls each failure for as long as the AP last. */
export function rollerWithAp(table: Roller, subject: string, ap: number): DieRoller {
  let left = ap;
  return rollerWith(table, subject, (die, face) => {
    if (left === 0 || die.worth(face) > 0) return false;
    left -= 1;
    return true;
  });
}
