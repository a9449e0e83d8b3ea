import { range } from "../../../basics/lists.js";
import { rollOne, type Table } from "../../../core/table.js";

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

export interface Roll {
  readonly face: number;
  /** The faces that were rerolled, at 1 AP each. */
  readonly discarded: readonly number[];
}

export type Roller = (die: Die) => Roll;

export function chanceOf({ sides }: Pick<Die, "sides">, accepts: (face: number) => boolean): number {
  return range(1, sides).filter(accepts).length / sides;
}

/** Rolls for as long as `takesReroll` says so. */
export function rollerWith(
  table: Pick<Table<unknown, never>, "roll">,
  subject: string,
  takesReroll: (die: Die, face: number) => boolean,
): Roller {
  return (die) => {
    const discarded: number[] = [];
    for (;;) {
      const face = rollOne(table, `${die.label} ${subject}`, die.sides);
      if (!takesReroll(die, face)) return { face, discarded };
      discarded.push(face);
    }
  };
}
