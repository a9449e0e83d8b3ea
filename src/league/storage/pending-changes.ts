import type { AuditEntry, LeagueMatch, PendingChange, Player } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { Approvers } from "../approval/approvers.js";

/** An organiser's changes that wait for approval. An import's `change` is large, so most queries leave it unread. */

/** A pending change, with the audit entry that records the request and the organiser who made it. */
export type PendingChangeRow = PendingChange & { readonly entry: AuditEntry; readonly player: Player };

/** This condition relies on a change's JSON starting with its kind. */
const IS_IMPORT = { change: { startsWith: '{"kind":"import"' } } as const;

export function findPendingChange(db: Transaction, leagueId: number, serial: number): Promise<PendingChangeRow | null> {
  return db.pendingChange.findUnique({
    where: { leagueId_serial: { leagueId, serial } },
    include: { entry: true, player: true },
  });
}

/** The oldest change comes first. */
export function findPendingChanges(db: Transaction, leagueId: number): Promise<Omit<PendingChangeRow, "change">[]> {
  return db.pendingChange.findMany({
    where: { leagueId },
    omit: { change: true },
    include: { entry: true, player: true },
    orderBy: { id: "asc" },
  });
}

export function findPendingImports(
  db: Transaction,
  leagueId: number,
): Promise<Pick<PendingChangeRow, "id" | "approvers" | "player">[]> {
  return db.pendingChange.findMany({
    where: { leagueId, ...IS_IMPORT },
    select: { id: true, approvers: true, player: true },
    orderBy: { id: "asc" },
  });
}

export async function findSerialOfChangeToMatch(
  db: Transaction,
  leagueId: number,
  number: number,
): Promise<number | undefined> {
  const where = { match: { leagueId, number } };
  return (await db.pendingChange.findFirst({ where, select: { serial: true } }))?.serial;
}

/** Returns the league's matches that have a pending change to their result. */
export async function findMatchesBeingCorrected(db: Transaction, leagueId: number): Promise<LeagueMatch[]> {
  const pending = await db.pendingChange.findMany({ where: { leagueId }, select: { match: true } });
  return pending.flatMap(({ match }) => match ?? []);
}

/** Returns the matches that these pending changes would correct, each with its change. */
export function findMatchesOfChanges(
  db: Transaction,
  ids: number[],
): Promise<(LeagueMatch & { pendingChange: PendingChange | null })[]> {
  return db.leagueMatch.findMany({ where: { correction: { in: ids } }, include: { pendingChange: true } });
}

export function countPendingChanges(db: Transaction, leagueId: number): Promise<number> {
  return db.pendingChange.count({ where: { leagueId } });
}

export function countPendingImports(db: Transaction, leagueId: number): Promise<number> {
  return db.pendingChange.count({ where: { leagueId, ...IS_IMPORT } });
}

/** Whether the same organiser has the same change waiting, with the same wording in the audit log. */
export async function hasIdenticalPendingChange(
  db: Transaction,
  { leagueId, playerId, change }: Pick<PendingChange, "leagueId" | "playerId" | "change">,
  act: string,
): Promise<boolean> {
  return (await db.pendingChange.count({ where: { leagueId, playerId, change, entry: { act } } })) > 0;
}

/** `matchNumber` is the match whose result it would change, which is then linked to it. */
export async function insertPendingChange(
  db: Transaction,
  pending: Omit<PendingChange, "id">,
  matchNumber?: number,
): Promise<void> {
  const { id } = await db.pendingChange.create({ data: pending, select: { id: true } });
  if (matchNumber === undefined) return;
  const where = { leagueId: pending.leagueId, number: matchNumber };
  await db.leagueMatch.updateMany({ where, data: { correction: id } });
}

export async function saveApprovers(db: Transaction, id: number, approvers: Approvers): Promise<void> {
  await db.pendingChange.updateMany({ where: { id }, data: { approvers: JSON.stringify(approvers) } });
}

export async function deletePendingChange(db: Transaction, id: number): Promise<void> {
  await db.pendingChange.deleteMany({ where: { id } });
}

export async function deletePendingChangeToMatch(db: Transaction, leagueId: number, number: number): Promise<void> {
  await db.pendingChange.deleteMany({ where: { match: { leagueId, number } } });
}

export async function deletePendingChangesBy(db: Transaction, leagueId: number, discordId: string): Promise<void> {
  await db.pendingChange.deleteMany({ where: { leagueId, player: { discordId } } });
}
