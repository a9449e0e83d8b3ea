import { z } from "zod";
import { seatSchema } from "../../basics/seat.js";

/** The fields of an event that tells of a roll-off. */
export const ROLL_OFF_FIELDS = { winner: seatSchema, faces: z.array(z.int()) };
