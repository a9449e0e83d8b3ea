import { z } from "zod";
import { seatSchema } from "../basics/seat.js";
import type { GameState, Ruleset } from "./ruleset.js";

const factSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rule"), event: z.unknown() }),
  z.object({ type: z.literal("order lapsed"), topic: z.string(), unit: z.string() }),
  /** A standing order has answered a question that had more than one answer. */
  z.object({
    type: z.literal("ordered"),
    topic: z.string(),
    subject: z.string(),
    prompt: z.string(),
    answer: z.string(),
  }),
  z.object({ type: z.literal("corrected") }),
  z.object({ type: z.literal("unanswered"), seat: seatSchema, topic: z.string() }),
  z.object({ type: z.literal("skipped"), seat: seatSchema }),
  /** With no seat, a referee did it. `what` is the first of the actions, in the words that the channel saw. */
  z.object({
    type: z.literal("taken back"),
    seat: seatSchema.optional(),
    actions: z.int(),
    what: z.string(),
    isFree: z.boolean(),
  }),
  z.object({ type: z.literal("refereed"), what: z.string(), details: z.array(z.string()), reason: z.string() }),
]);
export type Fact = z.infer<typeof factSchema>;
export const gameEventSchema = z.object({
  audience: z.union([z.literal("all"), z.array(seatSchema)]),
  fact: factSchema,
});

/** An event, with who may know of it. */
export type GameEvent = z.infer<typeof gameEventSchema>;

const journalSchema = z.object({
  dice: z.record(z.string(), z.array(z.int())),
  answers: z.record(z.string(), z.string()),
});

/** The dice and answers of one action so far, each under a key that names its rule, subject and occurrence. */
export type Journal = z.infer<typeof journalSchema>;

const openQuestionSchema = z.object({
  key: z.string(),
  seat: seatSchema,
  topic: z.string(),
  prompt: z.string(),
  choices: z.array(z.object({ value: z.string(), label: z.string(), note: z.string().optional() })),
});
export type OpenQuestion = z.infer<typeof openQuestionSchema>;

export const pauseSchema = z.object({
  seat: seatSchema,
  action: z.unknown(),
  counter: z.int(),
  journal: journalSchema,
  published: z.array(gameEventSchema),
  question: openQuestionSchema,
});

/** An action that stopped at a question, with all that it takes to run it again. */
export type Pause = z.infer<typeof pauseSchema> & { readonly before: GameState };

export const settlementSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["conceded", "out of time"]), seat: seatSchema }),
  z.object({ type: z.literal("drawn") }),
  /** By a league's rules, for a game that its players did not finish. */
  z.object({
    type: z.literal("adjudicated"),
    winners: z.array(seatSchema),
    isOnScore: z.boolean(),
    reason: z.string().optional(),
  }),
]);

/** An ending that comes from the players or the clock, not from the rules. */
export type Settlement = z.infer<typeof settlementSchema>;

/** A game between actions. */
export interface Match {
  readonly ruleset: Ruleset;
  /** During a pause, the state as far as the action got. */
  readonly state: GameState;
  /** How many actions have rolled dice. It never goes back. */
  readonly counter: number;
  readonly pause?: Pause;
  readonly settlement?: Settlement;
}
