import { z } from "zod";
import { type Seat, seatSchema } from "../../engine/basics/seat.js";
import { CORRECTION_KINDS } from "../../engine/core/corrections.js";
import { LEVELS } from "../../opponent/player.js";
import { type Person, personSchema } from "../people/players.js";

const newcomerSchema = z.union([z.object({ person: personSchema }), z.object({ computer: z.enum(LEVELS) })]);
export type Newcomer = z.infer<typeof newcomerSchema>;

const rewindSchema = z.object({
  /** The snapshot to go back to. */
  revision: z.int(),
  actions: z.int(),
  /** The first action to be undone, in the words that the channel saw. */
  what: z.string(),
});
export type Rewind = z.infer<typeof rewindSchema>;

const decisionSchema = z.union([
  z.object({ rewind: rewindSchema }),
  /** A correction: the ruleset's form, the values that fill it, and its effects in words. */
  z.object({
    form: z.enum(CORRECTION_KINDS),
    values: z.array(z.string()),
    what: z.string(),
    details: z.array(z.string()),
    consequences: z.array(z.string()),
  }),
]);

/** What a referee has decided: a roll-back or a correction. */
export type RefereeDecision = z.infer<typeof decisionSchema>;

const termsSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal(["pause", "resume", "draw"]) }),
  z.object({ kind: z.literal("undo"), seat: seatSchema, rewind: rewindSchema }),
  z.object({ kind: z.literal("substitute"), seat: seatSchema, newcomer: newcomerSchema }),
  z.object({ kind: z.literal("referee"), decision: decisionSchema, reason: z.string() }),
]);
export type ProposalTerms = z.infer<typeof termsSchema>;
export const PROPOSAL_KINDS = [
  "undo",
  "draw",
  "pause",
  "resume",
  "substitute",
  "referee",
] as const satisfies ProposalTerms["kind"][];

const partySchema = z.discriminatedUnion("role", [
  /**
   * An `owner` is the seat's player or an organiser who is not playing, and for the computer's seat, any player too.
   */
  z.object({ role: z.literal(["player", "owner"]), seat: seatSchema }),
  z.object({ role: z.literal("newcomer"), person: personSchema }),
]);
export type ProposalParty = z.infer<typeof partySchema>;

export const proposalSchema = z.object({
  number: z.int(),
  by: personSchema,
  terms: termsSchema,
  /** The parties whose consent is still needed. */
  wanting: z.array(partySchema),
});

/** A change that happens only by agreement, which players see as a "request". All of it is public. */
export type Proposal = z.infer<typeof proposalSchema>;

/**
 * A game's proposals. No two open ones have the same subject. `made` numbers them, so that a button answers only its
 * own.
 */
export const proposalsSchema = z.object({ made: z.int(), open: z.array(proposalSchema) });
export type Proposals = z.infer<typeof proposalsSchema>;

export const NO_PROPOSALS: Proposals = { made: 0, open: [] };

export function seatConcerned(terms: ProposalTerms): Seat | undefined {
  return "seat" in terms ? terms.seat : undefined;
}

export function isSameSubject(a: ProposalTerms, b: ProposalTerms): boolean {
  return a.kind === b.kind && seatConcerned(a) === seatConcerned(b);
}

export function namesPerson({ by, terms }: Proposal, { discordId }: Person): boolean {
  const newcomer = terms.kind === "substitute" && "person" in terms.newcomer ? terms.newcomer.person : undefined;
  return by.discordId === discordId || newcomer?.discordId === discordId;
}

/**
 * Whether a proposal stays open after an action. Playing on declines a draw, and ends any proposal about a position.
 */
export function survivesAction({ terms, wanting }: Proposal, actor: Seat | undefined): boolean {
  if (terms.kind === "draw") return !wanting.some((party) => party.role === "player" && party.seat === actor);
  return terms.kind === "pause" || terms.kind === "resume" || terms.kind === "substitute";
}
