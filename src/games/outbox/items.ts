import { z } from "zod";
import { readJson } from "../../engine/basics/read-json.js";
import { seatSchema } from "../../engine/basics/seat.js";
import { PROPOSAL_KINDS, proposalSchema } from "../proposals/proposal.js";

/** A player's line, which is looked up when it is sent, so that an erased one is not. It is batched as an `entry` is. */
const saidSchema = z.object({ kind: z.literal("said"), id: z.int() });

export const outboxItemSchema = z.discriminatedUnion("kind", [
  saidSchema,
  /**
   * An `entry` reports its revision's events. A `prompt` calls on whoever is awaited, and a `handover` does so with a
   * picture.
   */
  z.object({ kind: z.literal(["lobby", "entry", "prompt", "idle"]) }),
  /**
   * `refereeId` is the Discord id of the organiser whose decision led to the post. With `isQuiet`, nobody is pinged.
   */
  z.object({
    kind: z.literal(["handover", "result"]),
    refereeId: z.string().optional(),
    isQuiet: z.boolean().optional(),
  }),
  z.object({ kind: z.literal(["joined", "substituted", "late", "extended"]), seat: seatSchema }),
  /** The computer has taken over the seat. */
  z.object({ kind: z.literal("resigned"), seat: seatSchema, cause: z.enum(["conceded", "out of time"]) }),
  /** With no seat, an organiser cancelled the game. */
  z.object({ kind: z.literal("cancelled"), seat: seatSchema.optional() }),
  z.object({ kind: z.literal("closed"), cause: z.enum(["idle", "no-show", "settled"]) }),
  z.object({ kind: z.literal("reminder"), seat: seatSchema, isLast: z.boolean() }),
  /** The seat asked for the pause. With none, an organiser made it. */
  z.object({ kind: z.literal("paused"), seat: seatSchema.optional() }),
  z.object({ kind: z.literal("resumed") }),
  /**
   * The game is `reached` again after being cut off, or is cancelled as `threadless` because Discord refused its
   * thread.
   */
  z.object({ kind: z.literal(["reached", "threadless"]) }),
  /** The game has been set aside as `damaged`, or is `reinstated` because it can be read again. */
  z.object({ kind: z.literal(["damaged", "reinstated"]) }),
  /** The host has restored a backup, which gave the game a new dice secret. */
  z.object({ kind: z.literal("restored") }),
  /** With no seat, an organiser moved the game. */
  z.object({ kind: z.literal("moved"), seat: seatSchema.optional() }),
  z.object({ kind: z.literal(["proposed", "declined", "withdrawn", "lapsed", "replaced"]), proposal: proposalSchema }),
  /** A proposal named somebody who has erased their data, so the post gives only its kind. */
  z.object({ kind: z.literal("request erased"), request: z.enum(PROPOSAL_KINDS), number: z.int().optional() }),
  /** These two only edit an earlier post: the proposal with that number, or the warning that the game is idle. */
  z.object({ kind: z.literal("granted"), number: z.int() }),
  z.object({ kind: z.literal("kept open") }),
]);

/** Something that a game's channel is to be told, as stored in the `intent` column. It is worded when it is sent. */
export type OutboxItem = z.infer<typeof outboxItemSchema>;

/** The stored JSON of an `entry` item. */
export const SAVED_ENTRY = JSON.stringify({ kind: "entry" } satisfies OutboxItem);

/** Returns the id of the line that a stored item tells of, if it is a `said` item. */
export function lineIdIn(saved: string): number | undefined {
  return saved === SAVED_ENTRY ? undefined : readJson(saidSchema, saved)?.id;
}

/** Whether a stored item is anything but the report of an action or a line. */
export function isAnnouncement(saved: string): boolean {
  return saved !== SAVED_ENTRY && lineIdIn(saved) === undefined;
}
