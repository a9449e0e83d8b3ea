import { z } from "zod";
import type { Caller } from "../../games/game.js";
import { MatchResult, SeasonFormat } from "../../generated/sqlite/enums.js";
import { packedImportSchema } from "../import/packed-import.js";
import type { LeagueRules } from "../rules.js";

/** People are named by their member ids. Only an import has names too, so it lapses if one of its players is erased. */
export const organiserChangeSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("result"),
    number: z.int(),
    result: z.union([z.enum(MatchResult), z.literal("void")]),
    isRated: z.boolean(),
    source: z.literal("forfeit").optional(),
  }),
  z.object({
    kind: z.literal("import"),
    ...packedImportSchema.shape,
    /** The league's `matchCount` when the rows were checked against its log. */
    checkedUpTo: z.int(),
  }),
  z.object({ kind: z.literal("undo import"), importNumber: z.int() }),
  z.object({ kind: z.literal("link"), importedId: z.int(), memberId: z.int() }),
  z.object({ kind: z.literal("undo link"), linkId: z.int() }),
  z.object({
    kind: z.literal("start"),
    plan: z.object({
      format: z.enum(SeasonFormat),
      rounds: z.int().optional(),
      cut: z.int().optional(),
      days: z.int().optional(),
      resetsRatings: z.boolean(),
    }),
  }),
  z.object({ kind: z.literal("drop"), memberId: z.int() }),
  z.object({ kind: z.literal("swap"), memberIds: z.tuple([z.int(), z.int()]) }),
  /** `shown` is the deadline that a button showed. */
  z.object({ kind: z.literal("extend"), days: z.int(), shown: z.number().optional() }),
  z.object({ kind: z.literal("close"), season: z.int(), resetsRatings: z.boolean() }),
  z.object({
    kind: z.literal("settings"),
    // `changedRules` validates the rules as they are applied.
    rules: z.custom<Partial<LeagueRules>>(),
    name: z.string().optional(),
    channelId: z.string().optional(),
    options: z.record(z.string(), z.unknown()),
  }),
]);

/** Anything that an organiser can do which could help their own record. */
export type OrganiserChange = z.infer<typeof organiserChangeSchema>;
export type ChangeOf<Kind extends OrganiserChange["kind"]> = Extract<OrganiserChange, { kind: Kind }>;

/** What a change does to one match. Null means that it has no result, or does not exist. */
export interface MatchEffect {
  /** A player is undefined if they are an imported name that is not a member yet. */
  readonly players: readonly [first: number | undefined, second: number | undefined];
  readonly before: MatchResult | null;
  readonly after: MatchResult | null;
}

/** A change as it would act on the league now, not yet applied. Its texts name members by `memberPlaceholder`. */
export interface PreparedChange {
  /** Describes the change, in words that follow "asks to". A pending change lapses if this description changes. */
  readonly request: string;
  readonly details?: readonly string[];
  /** The reason to record if the organiser gives none. */
  readonly reason?: string;
  readonly effects: readonly MatchEffect[];
  /** The members who are told of the request. */
  readonly affected: readonly number[];
  /** The members who can't confirm it. By default, those who gain in each of their matches. */
  readonly gaining?: readonly number[];
  /** A routine change needs no approval, unless it alters one of the organiser's own matches. */
  readonly isRoutine?: boolean;
  /** True if preparing the change has made every check, so that it needs no dry run. */
  readonly isNeverRefused?: boolean;
  apply(by: Caller, reason?: string): Promise<unknown>;
}
