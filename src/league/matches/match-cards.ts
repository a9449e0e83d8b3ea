import { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch } from "../../generated/sqlite/client.js";
import { MatchResult, MatchSource, MatchStatus } from "../../generated/sqlite/enums.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { identityOf, type MemberIdentity, memberIdentitySchema } from "../members/identity.js";
import { missionLabel } from "../rules.js";
import { findMembersWithPlayers } from "../storage/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

/** A match card is a match as it is shown to players. Cards are stored as JSON in queued posts. */

export const matchCardSchema = z.object({
  number: z.int(),
  first: memberIdentitySchema,
  second: memberIdentitySchema.optional(),
  mission: z.string().optional(),
  round: z.int().optional(),
  status: z.enum(MatchStatus),
  result: z.enum(MatchResult).optional(),
  source: z.enum(MatchSource).optional(),
  isRated: z.boolean(),
  reporterId: z.int().optional(),
  playedAt: z.number(),
  expiresAt: z.number().optional(),
});
export type MatchCard = z.infer<typeof matchCardSchema>;

/** Looks up any of the league's members by id. */
export type MemberLookup = (id: number) => MemberIdentity;

export async function loadMemberLookup(
  db: Transaction,
  leagueId: number,
  ids?: readonly number[],
): Promise<MemberLookup> {
  const members = await findMembersWithPlayers(db, leagueId, ids);
  const known = new Map(members.map((member) => [member.id, identityOf(member)]));
  return (id) => known.get(id) ?? { id, name: `Former player ${id}` };
}

export async function requirePerson(
  { tx, league }: Pick<LeagueTransaction, "tx" | "league">,
  memberId: number,
): Promise<Person> {
  const { name, discordId } = (await loadMemberLookup(tx, league.id, [memberId]))(memberId);
  if (discordId === undefined) throw new Refusal("That player is no longer in the league.");
  return { name, discordId };
}

export function toMatchCard({ rules }: League, lookUpMember: MemberLookup, match: LeagueMatch): MatchCard {
  return {
    number: match.number,
    first: lookUpMember(match.firstId),
    second: match.secondId === null ? undefined : lookUpMember(match.secondId),
    mission: match.mission === null ? undefined : missionLabel(rules, match.mission),
    round: match.round ?? undefined,
    status: match.status,
    result: match.result ?? undefined,
    source: match.source ?? undefined,
    isRated: match.isRated,
    reporterId: match.reporterId ?? undefined,
    playedAt: match.playedAt.getTime(),
    expiresAt: match.expiresAt?.getTime(),
  };
}

export async function loadMatchCards(
  db: Transaction,
  league: League,
  matches: readonly LeagueMatch[],
): Promise<MatchCard[]> {
  const ids = new Set(matches.flatMap(({ firstId, secondId }) => [firstId, secondId ?? firstId]));
  const lookUpMember = await loadMemberLookup(db, league.id, [...ids]);
  return matches.map((match) => toMatchCard(league, lookUpMember, match));
}

export async function loadMatchCard({ tx, league }: LeagueTransaction, match: LeagueMatch): Promise<MatchCard> {
  return present((await loadMatchCards(tx, league, [match]))[0], "a card");
}
