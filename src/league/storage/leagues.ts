import type { AuditEntry, League as LeagueRow, Member } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";

export function findLeaguesInServer(db: Transaction, guildId: string): Promise<LeagueRow[]> {
  return db.league.findMany({ where: { guildId }, orderBy: { key: "asc" } });
}

export function countLeaguesInServer(db: Transaction, guildId: string): Promise<number> {
  return db.league.count({ where: { guildId } });
}

export function findLeagueInServer(db: Transaction, guildId: string, id: number): Promise<LeagueRow | null> {
  return db.league.findFirst({ where: { id, guildId } });
}

export async function findGuildIdOfLeague(db: Transaction, id: number): Promise<string | undefined> {
  return (await db.league.findUnique({ where: { id }, select: { guildId: true } }))?.guildId;
}

export function findDueLeagues(db: Transaction, now: Date): Promise<Pick<LeagueRow, "id" | "guildId">[]> {
  return db.league.findMany({ where: { dueAt: { lte: now } }, select: { id: true, guildId: true } });
}

/** Returns each league that a person has played in or organised, with only their own member row and audit entries. */
export function findLeaguesOfPerson(
  db: Transaction,
  discordId: string,
): Promise<(LeagueRow & { members: Member[]; audit: AuditEntry[] })[]> {
  const where = { player: { discordId } };
  return db.league.findMany({
    where: { OR: [{ members: { some: where } }, { audit: { some: where } }] },
    include: { members: { where }, audit: { where, orderBy: { id: "asc" } } },
  });
}

type NewLeague = Pick<LeagueRow, "guildId" | "channelId" | "name" | "key" | "rules" | "creditedUntil">;

export function insertLeague(db: Transaction, league: NewLeague): Promise<LeagueRow> {
  return db.league.create({ data: league });
}

/** Returns the row as it is after the change. */
export function updateLeague(
  db: Transaction,
  id: number,
  changes: Partial<Omit<LeagueRow, "id" | "guildId">>,
): Promise<LeagueRow> {
  return db.league.update({ where: { id }, data: changes });
}

/** Sets when the league's scheduled jobs next run. Returns false if the league has been deleted. */
export async function postponeLeagueJobs(db: Transaction, id: number, dueAt: Date): Promise<boolean> {
  return (await db.league.updateMany({ where: { id }, data: { dueAt } })).count > 0;
}

/** Does nothing if the league has moved to another channel since the message was sent. */
export async function saveStandingsMessageId(
  db: Transaction,
  { id, channelId }: Pick<LeagueRow, "id" | "channelId">,
  standingsMessageId: string,
): Promise<void> {
  await db.league.updateMany({ where: { id, channelId }, data: { standingsMessageId } });
}

/** Reserves consecutive numbers for new matches, and returns the first. */
export async function reserveMatchNumbers(db: Transaction, id: number, howMany: number): Promise<number> {
  const { matchCount } = await db.league.update({ where: { id }, data: { matchCount: { increment: howMany } } });
  return matchCount - howMany + 1;
}

/** Records that a result has changed. Returns the row as it is after that. */
export function bumpLogVersion(db: Transaction, id: number): Promise<LeagueRow> {
  return db.league.update({ where: { id }, data: { logVersion: { increment: 1 } } });
}

export async function hasStaleRatings(db: Transaction, id: number): Promise<boolean> {
  return (await db.league.count({ where: { id, hasStaleRatings: true } })) > 0;
}

/** Whether the ratings are stale, and the match log has changed since it had this version. */
export async function hasStaleRatingsSince(db: Transaction, id: number, logVersion: number): Promise<boolean> {
  return (await db.league.count({ where: { id, hasStaleRatings: true, logVersion: { gt: logVersion } } })) > 0;
}

/** Whether the members' stored ratings are up to date, and were last reset at `ratingsFrom`. */
export async function hasFreshRatingsFrom(db: Transaction, id: number, ratingsFrom: Date | null): Promise<boolean> {
  return (await db.league.count({ where: { id, ratingsFrom, hasStaleRatings: false } })) > 0;
}

export function findLeagueIfRatingsStale(db: Transaction, id: number): Promise<LeagueRow | null> {
  return db.league.findFirst({ where: { id, hasStaleRatings: true } });
}

/** Returns false, and changes nothing, unless the ratings are stale and the match log still has this version. */
export async function markRatingsFresh(db: Transaction, id: number, logVersion: number): Promise<boolean> {
  const where = { id, hasStaleRatings: true, logVersion };
  return (await db.league.updateMany({ where, data: { hasStaleRatings: false } })).count > 0;
}
