import type { AuditEntry, Player } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";

type NewAuditEntry = Pick<AuditEntry, "leagueId" | "playerId" | "act" | "at"> &
  Partial<Pick<AuditEntry, "reason" | "isByOrganiser" | "matchNumber">>;

/** Returns the id of the entry. */
export async function insertAuditEntry(db: Transaction, entry: NewAuditEntry): Promise<number> {
  return (await db.auditEntry.create({ data: entry, select: { id: true } })).id;
}

export function countAuditEntries(db: Transaction, leagueId: number): Promise<number> {
  return db.auditEntry.count({ where: { leagueId } });
}

/** The latest entry comes first. */
export function findAuditEntries(
  db: Transaction,
  leagueId: number,
  skip: number,
  take: number,
): Promise<(AuditEntry & { player: Player | null })[]> {
  return db.auditEntry.findMany({
    where: { leagueId },
    orderBy: { id: "desc" },
    include: { player: true },
    skip,
    take,
  });
}

/** Returns the entries whose `act` contains any of the texts. */
export function findAuditEntriesContaining(
  db: Transaction,
  leagueId: number,
  texts: readonly string[],
): Promise<AuditEntry[]> {
  return db.auditEntry.findMany({ where: { leagueId, OR: texts.map((text) => ({ act: { contains: text } })) } });
}

/** Returns the numbers of the matches that have been given a result with this reason after `since`. */
export async function findMatchNumbersWithReason(
  db: Transaction,
  leagueId: number,
  reason: string,
  since: Date,
): Promise<number[]> {
  const entries = await db.auditEntry.findMany({ where: { leagueId, reason, at: { gt: since } } });
  return entries.flatMap(({ matchNumber }) => matchNumber ?? []);
}

/** Returns the Discord id of whoever created the league, which is its first entry. */
export async function findFounderId(db: Transaction, leagueId: number): Promise<string | undefined> {
  const first = await db.auditEntry.findFirst({
    where: { leagueId },
    orderBy: { id: "asc" },
    include: { player: true },
  });
  return first?.player?.discordId;
}

/** Returns the player id of everybody who has acted as an organiser in the league. */
export async function findOrganiserPlayerIds(db: Transaction, leagueId: number): Promise<number[]> {
  const where = { audit: { some: { leagueId, isByOrganiser: true } } };
  return (await db.player.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

export async function rewordAuditEntry(db: Transaction, id: number, act: string): Promise<void> {
  await db.auditEntry.update({ where: { id }, data: { act } });
}

/** Clears the reason of each entry whose `act` contains the text. */
export async function clearAuditReasons(db: Transaction, leagueId: number, text: string): Promise<void> {
  await db.auditEntry.updateMany({ where: { leagueId, act: { contains: text } }, data: { reason: null } });
}
