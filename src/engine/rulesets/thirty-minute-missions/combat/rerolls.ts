import { range } from "../../../lists.js";
import { ASK_ME } from "../../../orders.js";
import { rollOne, type Table } from "../../../table.js";
import { percent } from "../../../words.js";
import { REROLL } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import type { Unit } from "../state.js";

/** A die of the active player's, which AP can reroll (TMM-T7). */
export interface Die {
  /** "Injury die" */
  readonly label: string;
  readonly sides: number;
  /** How good a face is for the roller. 0 is a failure. */
  worth(face: number): number;
  /** What a face does: "a miss". */
  result(face: number): string;
  /** Whether rerolling a failure does more than the extra SP that the same AP would buy (TMM-N2). */
  readonly isBargain: boolean;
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

/** TMM-T2. Nobody is asked about a face that cannot be bettered. */
export function rollerFor(table: BattleTable, unit: Unit): Roller {
  return rollerWith(table, unit.tag, (die, face) => {
    const { turn } = table.state;
    const better = chanceOf(die, (other) => die.worth(other) > die.worth(face));
    if (turn.ap === 0 || better === 0) return false;
    const answer = table.ask({
      seat: unit.seat,
      topic: REROLL,
      subject: unit.tag,
      prompt: `${unit.tag} rolled ${face} on its ${die.label} (d${die.sides}): ${die.result(face)}. You have ${turn.ap} AP.`,
      choices: [
        { value: "reroll", label: "Reroll for 1 AP", note: `${percent(better)} to do better` },
        { value: "keep", label: "Keep it" },
      ],
      byOrders(settingFor) {
        const setting = settingFor(unit.tag);
        if (setting === ASK_ME) return undefined;
        const isWanted =
          setting === "always" || (setting === "spare" && turn.ap > 1) || (setting === "best" && die.isBargain);
        return isWanted && die.worth(face) === 0 ? "reroll" : "keep";
      },
    });
    if (answer === "keep") return false;
    turn.ap -= 1;
    return true;
  });
}
