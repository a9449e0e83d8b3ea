import { z } from "zod";
import { Refusal } from "../engine/basics/refusal.js";
import type { Person } from "../games/people/players.js";
import type { LeagueMatch } from "../generated/sqlite/client.js";
import { MatchResult, MatchSource, MatchStatus } from "../generated/sqlite/enums.js";
import type { Transaction } from "../store/database.js";
import type { Desk } from "./desk.js";
import type { League } from "./league.js";
import { missionLabel } from "./rules.js";
import { type Who, whoIs, whoSchema } from "./who.js";

/** Members and matches, as they are shown. */

export const cardSchema = z.object({
  number: z.int(),
  first: whoSchema,
  second: whoSchema.optional(),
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
export type Card = z.infer<typeof cardSchema>;

/** Looks up any of the league's members by id. */
export type Roll = (id: number) => Who;

export async function rollOf(db: Transaction, leagueId: number, ids?: readonly number[]): Promise<Roll> {
  const members = await db.member.findMany({
    where: { leagueId, id: ids && { in: [...ids] } },
    include: { player: true },
  });
  const known = new Map(members.map((member) => [member.id, whoIs(member)]));
  return (id) => known.get(id) ?? { id, name: `Former player ${id}` };
}

export async function personOf({ tx, league }: Pick<Desk, "tx" | "league">, memberId: number): Promise<Person> {
  const { name, discordId } = (await rollOf(tx, league.id, [memberId]))(memberId);
  if (discordId === undefined) throw new Refusal("That player is no longer in the league.");
  return { name, discordId };
}

/** Those of the members who can be pinged. */
export async function discordIdsOf(db: Transaction, memberIds: readonly number[]): Promise<string[]> {
  const where = { memberships: { some: { id: { in: [...memberIds] } } } };
  return (await db.player.findMany({ where, orderBy: { id: "asc" } })).map(({ discordId }) => discordId);
}

export function cardOf({ rules }: League, roll: Roll, match: LeagueMatch): Card {
  return {
    number: match.number,
    first: roll(match.firstId),
    second: match.secondId === null ? undefined : roll(match.secondId),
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

export async function cardsOf(db: Transaction, league: League, matches: readonly LeagueMatch[]): Promise<Card[]> {
  const ids = new Set(matches.flatMap(({ firstId, secondId }) => [firstId, secondId ?? firstId]));
  const roll = await rollOf(db, league.id, [...ids]);
  return matches.map((match) => cardOf(league, roll, match));
}
