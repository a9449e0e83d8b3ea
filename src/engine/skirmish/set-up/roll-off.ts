import { seatSchema, sideName } from "../../basics/seat.js";
import { type RollOff, rollOff } from "../../core/table.js";
import { type Line, text } from "../../text/lines.js";
import { type BattleEvent, type BattleTable, facesSchema } from "../battle.js";
import { defineEvent } from "../events.js";

/** The fields of an event that tells of a roll-off. */
export const ROLL_OFF_FIELDS = { winner: seatSchema, faces: facesSchema };

export const rolledOff = defineEvent("rolled off", {
  fields: ROLL_OFF_FIELDS,
  tell: (roll) => [rollOffDice(roll), text(`${sideName(roll.winner)} wins the roll-off, and deploys and plays first.`)],
});

/** Settles which side is `first`. `event` tells of the roll, and must be among the deployment's events. */
export function rollForFirst(table: BattleTable, key: string, event: (roll: RollOff) => BattleEvent): void {
  const roll = rollOff(table, key, table.state.sides.length);
  table.state.first = roll.winner;
  table.announce(event(roll));
}

export function rollOffDice({ winner, faces }: RollOff): Line {
  const rolls = faces.map((face, seat) => ({ label: sideName(seat), dice: [{ face, deciding: seat === winner }] }));
  return { kind: "dice", rolls };
}
