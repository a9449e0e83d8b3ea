import { seatSchema } from "../../basics/seat.js";
import { facesSchema } from "../battle.js";

/** The fields of an event that tells of a roll-off. */
export const ROLL_OFF_FIELDS = { winner: seatSchema, faces: facesSchema };

/** "6 to 2" */
export function rollOffMargin(faces: readonly number[]): string {
  return faces.toSorted((a, b) => b - a).join(" to ");
}
