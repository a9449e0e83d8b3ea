import { z } from "zod";
import { seatSchema } from "../../engine/basics/seat.js";
import { PROPOSAL_KINDS, proposalSchema } from "../proposals/proposal.js";

export const outboxItemSchema = z.discriminatedUnion("kind", [
  /** An `entry` tells its revision's events. A `prompt` calls on whoever is awaited, and a `handover` adds a picture. */
  z.object({ kind: z.literal(["lobby", "entry", "prompt", "idle"]) }),
  /** `refereeId` is the Discord id of the organiser whose decision led to it. A quiet one calls on nobody. */
  z.object({
    kind: z.literal(["handover", "result"]),
    refereeId: z.string().optional(),
    isQuiet: z.boolean().optional(),
  }),
  z.object({ kind: z.literal(["joined", "substituted", "late", "extended"]), seat: seatSchema }),
  /** The computer has taken over the seat. */
  z.object({ kind: z.literal("resigned"), seat: seatSchema, cause: z.enum(["conceded", "out of time"]) }),
  /** With no seat, an organiser did it. */
  z.object({ kind: z.literal("cancelled"), seat: seatSchema.optional() }),
  z.object({ kind: z.literal("closed"), cause: z.enum(["idle", "no-show", "settled"]) }),
  z.object({ kind: z.literal("reminder"), seat: seatSchema, isLast: z.boolean() }),
  /** The seat asked for the pause. With none, an organiser made it. */
  z.object({ kind: z.literal("paused"), seat: seatSchema.optional() }),
  z.object({ kind: z.literal("resumed") }),
  /** It can be `reached` again after being cut off, or is called off because Discord left it `threadless`. */
  z.object({ kind: z.literal(["reached", "threadless"]) }),
  /** It has been set aside as `damaged`, or is `reinstated` because it can be read again. */
  z.object({ kind: z.literal(["damaged", "reinstated"]) }),
  /** The host has restored a backup, which gave the game a new dice secret. */
  z.object({ kind: z.literal("restored") }),
  /** With no seat, an organiser did it. */
  z.object({ kind: z.literal("moved"), seat: seatSchema.optional() }),
  z.object({ kind: z.literal(["proposed", "declined", "withdrawn", "lapsed", "replaced"]), proposal: proposalSchema }),
  /** A request named somebody who has erased their data, so only its kind is told. */
  z.object({ kind: z.literal("request erased"), request: z.enum(PROPOSAL_KINDS), number: z.int().optional() }),
  /** These only settle an earlier post: the request with that number, or the warning that the game is idle. */
  z.object({ kind: z.literal("granted"), number: z.int() }),
  z.object({ kind: z.literal("kept open") }),
]);

/** Something that a game's channel is to be told. It is worded when it is sent. */
export type OutboxItem = z.infer<typeof outboxItemSchema>;

/** An entry's intent as its row holds it. Any other row is an announcement. */
export const SAVED_ENTRY = JSON.stringify({ kind: "entry" } satisfies OutboxItem);
