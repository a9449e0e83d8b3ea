import { chunks } from "../../engine/basics/lists.js";
import type { Person } from "../../games/people/players.js";
import { playingMember } from "../../games/storage/tables/league-members.js";
import { type Member, type Player, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import type { MemberWithPlayer } from "../members/identity.js";

const MEMBERS_PER_STATEMENT = 100;

export function findMember(db: Transaction, { id }: Pick<League, "id">, { discordId }: Person): Promise<Member | null> {
  return db.member.findFirst({ where: { leagueId: id, player: { discordId } } });
}

export function findMemberByPlayerId(db: Transaction, leagueId: number, playerId: number): Promise<Member | null> {
  return db.member.findUnique({ where: { leagueId_playerId: { leagueId, playerId } } });
}

export function findMemberInLeague(db: Transaction, leagueId: number, id: number): Promise<Member | null> {
  return db.member.findFirst({ where: { id, leagueId } });
}

/** Throws if there is no such member. */
export function loadMember(db: Transaction, id: number): Promise<Member> {
  return db.member.findUniqueOrThrow({ where: { id } });
}

export async function findAwayUntil(db: Transaction, id: number): Promise<Date | undefined> {
  const { player } = await db.member.findUniqueOrThrow({ where: { id }, include: { player: true } });
  return player?.awayUntil ?? undefined;
}

/** Returns every member of the league, the oldest first. */
export function findAllMembers(db: Transaction, { id }: Pick<League, "id">): Promise<MemberWithPlayer[]> {
  return db.member.findMany({ where: { leagueId: id }, include: { player: true }, orderBy: { id: "asc" } });
}

/** Returns the members with these ids, or all of the league's without `ids`, in no particular order. */
export function findMembersWithPlayers(
  db: Transaction,
  leagueId: number,
  ids?: readonly number[],
): Promise<MemberWithPlayer[]> {
  return db.member.findMany({ where: { leagueId, id: ids && { in: [...ids] } }, include: { player: true } });
}

export function findMembersInLeague(db: Transaction, leagueId: number): Promise<Member[]> {
  return db.member.findMany({ where: { leagueId } });
}

export function findMembersById(db: Transaction, ids: number[]): Promise<Member[]> {
  return db.member.findMany({ where: { id: { in: ids } } });
}

export function findActiveMembers(db: Transaction, leagueId: number): Promise<Member[]> {
  return db.member.findMany({ where: { leagueId, isActive: true }, orderBy: { id: "asc" } });
}

export function findActiveMembersAmong(db: Transaction, ids: number[]): Promise<Member[]> {
  return db.member.findMany({ where: { id: { in: ids }, isActive: true } });
}

/** Returns the members among `ids` who belong to one of the players in `playerIds`. */
export function findMembersOfPlayers(db: Transaction, ids: number[], playerIds: number[]): Promise<MemberWithPlayer[]> {
  return db.member.findMany({ where: { id: { in: ids }, playerId: { in: playerIds } }, include: { player: true } });
}

export async function findMemberIds(db: Transaction, leagueId: number): Promise<number[]> {
  return (await db.member.findMany({ where: { leagueId }, select: { id: true } })).map(({ id }) => id);
}

/** The oldest member comes first. */
export function findMemberNames(db: Transaction, leagueId: number): Promise<Pick<Member, "id" | "name">[]> {
  return db.member.findMany({ where: { leagueId }, select: { id: true, name: true }, orderBy: { id: "asc" } });
}

export function findMemberRatings(db: Transaction, leagueId: number): Promise<Pick<Member, "id" | "rating">[]> {
  return db.member.findMany({ where: { leagueId }, select: { id: true, rating: true } });
}

/** Returns the ids of the members who have left the league, or who have been barred at or after `since`. */
export async function findLeftOrBarredMemberIds(db: Transaction, leagueId: number, since: Date): Promise<number[]> {
  // An imported name that nobody has claimed can't join, so it is not counted as having left.
  const hasLeft = { isActive: false, name: null };
  const where = { leagueId, OR: [hasLeft, { barredAt: { gte: since } }] };
  return (await db.member.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

/** Imported names and erased members have no Discord id, and are left out. */
export async function findDiscordIdsOfMembers(db: Transaction, memberIds: readonly number[]): Promise<string[]> {
  const where = { memberships: { some: { id: { in: [...memberIds] } } } };
  return (await db.player.findMany({ where, orderBy: { id: "asc" } })).map(({ discordId }) => discordId);
}

/** Returns one player for each distinct setting of quiet hours among the league's members and organisers. */
export function findPlayersWithQuietHours(db: Transaction, leagueId: number): Promise<Player[]> {
  const some = { some: { leagueId } };
  return db.player.findMany({
    where: { quietFrom: { not: null }, OR: [{ memberships: some }, { audit: some }] },
    distinct: ["timeZone", "quietFrom", "quietUntil"],
  });
}

export function countMembers(db: Transaction, leagueId: number): Promise<number> {
  return db.member.count({ where: { leagueId } });
}

/** Whether the member is in the league now, or has a match in it that is not void. */
export async function isPlayingMember(db: Transaction, id: number): Promise<boolean> {
  return (await db.member.count({ where: { id, ...playingMember } })) > 0;
}

/** Returns a person's member rows in every league, whether or not they have left it. */
export function findMemberships(db: Transaction, discordId: string): Promise<Member[]> {
  return db.member.findMany({ where: { player: { discordId } } });
}

export async function findMembershipIdsInServer(
  db: Transaction,
  guildId: string,
  discordId: string,
): Promise<number[]> {
  const where = { player: { discordId }, league: { guildId } };
  return (await db.member.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

export async function findActiveLeagueIds(db: Transaction, discordId: string): Promise<number[]> {
  const where = { isActive: true, player: { discordId } };
  return (await db.member.findMany({ where, select: { leagueId: true } })).map(({ leagueId }) => leagueId);
}

export function countActiveMemberships(db: Transaction, discordId: string): Promise<number> {
  return db.member.count({ where: { player: { discordId }, isActive: true } });
}

export async function hasAnyMembership(db: Transaction, playerId: number): Promise<boolean> {
  return (await db.member.count({ where: { playerId } })) > 0;
}

/** The new member is either a player or an imported name, and has not joined the league. */
export function insertInactiveMember(
  db: Transaction,
  leagueId: number,
  identity: { readonly playerId: number } | { readonly name: string; readonly aliases: string },
): Promise<Member> {
  return db.member.create({ data: { leagueId, ...identity, isActive: false } });
}

/** Adds an inactive member for each name, in one statement. */
export async function insertImportedMembers(
  db: Transaction,
  leagueId: number,
  names: readonly string[],
): Promise<void> {
  if (names.length === 0) return;
  const values = names.map((name) => Prisma.sql`(${leagueId}, ${name}, false)`);
  await db.$executeRaw`INSERT INTO "Member" ("leagueId", "name", "isActive") VALUES ${Prisma.join(values)}`;
}

export function updateMember(
  db: Transaction,
  id: number,
  changes: Partial<Omit<Member, "id" | "leagueId">>,
): Promise<Member> {
  return db.member.update({ where: { id }, data: changes });
}

/** Sets one column to a different value for each of many members, in far fewer statements than Prisma would take. */
export async function setForMembers(
  db: Transaction,
  column: "rating" | "aliases",
  values: readonly (readonly [id: number, value: string | null])[],
): Promise<void> {
  for (const batch of chunks(values, MEMBERS_PER_STATEMENT)) {
    const cases = batch.map(([id, value]) => Prisma.sql`WHEN ${id} THEN ${value}`);
    await db.$executeRaw`
      UPDATE "Member" SET ${Prisma.raw(`"${column}"`)} = CASE "id" ${Prisma.join(cases, " ")} END
      WHERE "id" IN (${Prisma.join(batch.map(([id]) => id))})`;
  }
}

export async function deleteMember(db: Transaction, id: number): Promise<void> {
  await db.member.delete({ where: { id } });
}

function importedWithNoMatch(ids: number[]): Prisma.MemberWhereInput {
  return { id: { in: ids }, name: { not: null }, asFirst: { none: {} }, asSecond: { none: {} } };
}

export function findImportedMembersWithNoMatch(db: Transaction, ids: number[]): Promise<Member[]> {
  return db.member.findMany({ where: importedWithNoMatch(ids) });
}

export async function deleteImportedMembersWithNoMatch(db: Transaction, ids: number[]): Promise<void> {
  await db.member.deleteMany({ where: importedWithNoMatch(ids) });
}
