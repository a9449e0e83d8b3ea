import type { League as LeagueRow, Outbox } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";

/** Queries on a league's rows in the outbox, which it shares with games. A row's `intent` is its post's data as JSON. */

/** Returns the league's latest row, leaving out any with the intent `except`. */
export function findLastOutboxRow(db: Transaction, leagueId: number, except: string): Promise<Outbox | null> {
  return db.outbox.findFirst({ where: { leagueId, intent: { not: except } }, orderBy: { id: "desc" } });
}

export function findFirstOutboxRows(
  db: Transaction,
  leagueId: number,
  most: number,
): Promise<(Outbox & { league: LeagueRow | null })[]> {
  return db.outbox.findMany({ where: { leagueId }, orderBy: { id: "asc" }, take: most, include: { league: true } });
}

/** Returns false, and changes nothing, if sending the row has been tried. */
export async function replaceUntriedIntent(db: Transaction, id: number, intent: string): Promise<boolean> {
  return (await db.outbox.updateMany({ where: { id, attempts: 0 }, data: { intent } })).count > 0;
}

export async function deleteOutboxRowsWithIntent(db: Transaction, leagueId: number, intent: string): Promise<void> {
  await db.outbox.deleteMany({ where: { leagueId, intent } });
}

/** Whether the league's channel has been refusing its posts. */
export async function hasStuckPosts(db: Transaction, leagueId: number): Promise<boolean> {
  return (await db.outbox.count({ where: { leagueId, OR: [{ isSuspended: true }, { attempts: { gt: 1 } }] } })) > 0;
}
