import { z } from "zod";
import { personSchema } from "../games/people/players.js";
import { MatchResult, SeasonFormat } from "../generated/sqlite/enums.js";
import { cardSchema, whoSchema } from "./cards.js";

export const correctionSchema = z.object({
  result: z.union([z.enum(MatchResult), z.literal("void")]),
  isRated: z.boolean(),
  reason: z.string(),
  source: z.literal("forfeit").optional(),
  /** The organiser's player id. */
  by: z.int(),
  /** Tells it from an earlier request about the same match. */
  serial: z.int(),
});
export type Correction = z.infer<typeof correctionSchema>;

/** With each player's new rating and its change, if it was rated. */
const resultSchema = z.object({ card: cardSchema, ratings: z.array(z.tuple([z.number(), z.number()])) });

export const noticeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("standings") }),
  z.object({
    kind: z.literal(["challenge", "accepted", "declined", "reported", "report changed", "disputed"]),
    card: cardSchema,
  }),
  z.object({ kind: z.literal("results"), results: z.array(resultSchema) }),
  z.object({ kind: z.literal("correction asked"), card: cardSchema, correction: correctionSchema, by: personSchema }),
  z.object({
    kind: z.literal("act"),
    by: personSchema,
    act: z.string(),
    reason: z.string().optional(),
    /** Discord ids. */
    affected: z.array(z.string()).optional(),
  }),
  z.object({ kind: z.literal("ladder season"), season: z.int(), deadline: z.number().optional() }),
  z.object({ kind: z.literal("previewed"), title: z.string(), opensAt: z.number() }),
  z.object({
    kind: z.literal(["round", "reminder"]),
    title: z.string(),
    cards: z.array(cardSchema),
    /** In a round robin. */
    sittingOut: z.array(whoSchema).optional(),
    deadline: z.number(),
  }),
  z.object({ kind: z.literal("nudge"), title: z.string(), players: z.array(whoSchema), deadline: z.number() }),
  z.object({ kind: z.literal("held"), title: z.string(), cards: z.array(cardSchema) }),
  z.object({
    kind: z.literal("closed"),
    season: z.int(),
    format: z.enum(SeasonFormat),
    podium: z.array(whoSchema),
    resetsRatings: z.boolean(),
  }),
  z.object({ kind: z.literal("new champion"), season: z.int(), champion: whoSchema }),
]);

/** Something that a league's channel is to be told. It is worded when it is sent. */
export type Notice = z.infer<typeof noticeSchema>;
