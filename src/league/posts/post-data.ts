import { z } from "zod";
import { personSchema } from "../../games/people/players.js";
import { MatchResult, SeasonFormat } from "../../generated/sqlite/enums.js";
import { matchCardSchema } from "../matches/match-cards.js";
import { memberIdentitySchema } from "../members/identity.js";

/** `ratings` has each player's new rating and its change, if the match was rated. */
const resultSchema = z.object({ card: matchCardSchema, ratings: z.array(z.tuple([z.number(), z.number()])) });

const answerSchema = z.object({
  serial: z.int(),
  how: z.enum(["confirmed", "turned down", "withdrawn", "out of date"]),
});
export type ChangeAnswer = z.infer<typeof answerSchema>;

export const leaguePostDataSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("standings") }),
  z.object({
    kind: z.literal(["challenge", "accepted", "declined", "reported", "report changed", "report lapsed", "disputed"]),
    card: matchCardSchema,
    /** True for a report whose confirmation would end a battle that the two are playing in Discord. */
    endsBattle: z.boolean().optional(),
  }),
  z.object({ kind: z.literal("results"), results: z.array(resultSchema) }),
  z.object({
    kind: z.literal("change asked"),
    by: personSchema,
    serial: z.int(),
    /** The number of the change's match, or 0 if it is not a change to a single result. */
    number: z.int(),
    request: z.string(),
    details: z.array(z.string()),
    reason: z.string().optional(),
    /** The opponents who must confirm it, the others whom it affects, and any more who are asked to answer. */
    wanted: z.array(memberIdentitySchema),
    affected: z.array(memberIdentitySchema),
    standIns: z.array(memberIdentitySchema),
  }),
  /** How version 0.1.0 stored a "change asked". */
  z.object({
    kind: z.literal("correction asked"),
    card: matchCardSchema,
    correction: z.object({
      result: z.union([z.enum(MatchResult), z.literal("void")]),
      isRated: z.boolean(),
      reason: z.string(),
      serial: z.int(),
    }),
    by: personSchema,
  }),
  z.object({
    kind: z.literal("act"),
    by: personSchema,
    act: z.string(),
    pingsBy: z.boolean().optional(),
    /** The pending change that this act answers. */
    answers: answerSchema.optional(),
    reason: z.string().optional(),
    /** The Discord ids to ping. */
    affected: z.array(z.string()).optional(),
  }),
  z.object({ kind: z.literal("ladder season"), season: z.int(), deadline: z.number().optional() }),
  z.object({ kind: z.literal("previewed"), title: z.string(), opensAt: z.number() }),
  z.object({
    kind: z.literal(["round", "reminder"]),
    title: z.string(),
    cards: z.array(matchCardSchema),
    /** The players with no opponent in this round of a round robin. */
    sittingOut: z.array(memberIdentitySchema).optional(),
    deadline: z.number(),
  }),
  z.object({
    kind: z.literal("nudge"),
    title: z.string(),
    players: z.array(memberIdentitySchema),
    deadline: z.number(),
  }),
  z.object({ kind: z.literal("held"), title: z.string(), cards: z.array(matchCardSchema) }),
  z.object({
    kind: z.literal("closed"),
    season: z.int(),
    format: z.enum(SeasonFormat),
    podium: z.array(memberIdentitySchema),
    resetsRatings: z.boolean(),
  }),
  z.object({ kind: z.literal("new champion"), season: z.int(), champion: memberIdentitySchema }),
]);

/** The data of a post to a league's channel. It is stored in the outbox, and worded when it is sent. */
export type LeaguePostData = z.infer<typeof leaguePostDataSchema>;
