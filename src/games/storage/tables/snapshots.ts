import type { Prisma, Snapshot, SnapshotPack } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import type { Game } from "../../game.js";
import { SAVED_ENTRY } from "../../outbox/items.js";
import type { SnapshotRecord } from "../pack-format.js";
import { withdrawNotices } from "./notices.js";
import { valuesClause } from "./sql.js";

/** The `Snapshot` table, with a row for each revision of a game, and the packs that an ended game's rows move into. */

/** The columns that hold an action's result. */
export type SnapshotColumns = Pick<Snapshot, "match" | "events" | "rolls" | "isOpen">;

type NewSnapshotRow = Omit<Snapshot, OptionalColumn> & Partial<Pick<Snapshot, OptionalColumn>>;
type OptionalColumn = "interactionId" | "seatIndex" | "freeFor";

/** It fails with a unique violation if another snapshot has the same interaction id. */
export async function insertSnapshot(transaction: Transaction, row: NewSnapshotRow): Promise<void> {
  await transaction.$executeRaw`INSERT INTO "Snapshot" ${valuesClause(row)}`;
}

/**
 * Drops the positions of undone snapshots, which keep their events and rolls for the log. A position stays if an
 * announcement has yet to show it, or if nothing else says who was awaited then.
 */
async function dropPositionsAfter(transaction: Transaction, gameId: string, revision: number): Promise<void> {
  const later = { gameId, revision: { gt: revision } };
  const announcements = await transaction.outbox.findMany({
    where: { ...later, intent: { not: SAVED_ENTRY } },
    select: { revision: true },
  });
  await transaction.snapshot.updateMany({
    where: {
      gameId,
      revision: { gt: revision, notIn: announcements.map((row) => row.revision) },
      match: { not: "" },
      awaited: { not: null },
    },
    data: { match: "" },
  });
}

/** Marks the snapshots after `revision` as undone, and stores who can go back further from there without asking. */
export async function markUndone(
  transaction: Transaction,
  game: Game,
  { revision, freeFor }: Pick<Game, "revision" | "freeFor">,
): Promise<void> {
  const gameId = game.id;
  await dropPositionsAfter(transaction, gameId, revision);
  await transaction.snapshot.updateMany({
    where: { gameId, revision: { gt: revision }, standing: "kept" },
    data: { standing: "undone" },
  });
  await transaction.snapshot.updateMany({ where: { gameId, revision }, data: { freeFor: freeFor ?? null } });
  await withdrawNotices(transaction, game, revision);
}

/**
 * Returns the snapshot that began the battle, if any. It reads no packs, so use it only for a live game, or in the
 * transaction that ends one.
 */
export function firstBattleSnapshot(
  db: Transaction,
  gameId: string,
): Promise<Pick<Snapshot, "revision" | "match"> | null> {
  return db.snapshot.findFirst({
    where: { gameId, turn: { gt: 0 } },
    orderBy: { revision: "asc" },
    select: { revision: true, match: true },
  });
}

/** Returns the latest snapshots of a live game's battle that have not been undone, newest first. */
export function latestKeptSnapshots(
  db: Database,
  gameId: string,
  most: number,
): Promise<Pick<Snapshot, "revision" | "seatIndex" | "isOpen" | "freeFor" | "events">[]> {
  return db.snapshot.findMany({
    where: { gameId, turn: { gt: 0 }, standing: "kept" },
    orderBy: { revision: "desc" },
    take: most,
    select: { revision: true, seatIndex: true, isOpen: true, freeFor: true, events: true },
  });
}

/** Returns the unpacked snapshots in a range of revisions, newest first and without their positions. */
export function recordRowsBetween(
  db: Database,
  gameId: string,
  { after, upTo }: { readonly after: number; readonly upTo: number },
  most: number,
): Promise<SnapshotRecord[]> {
  return db.$queryRaw<SnapshotRecord[]>`
    SELECT "revision", "events", "rolls", "standing", "seatIndex", "turn", "isOpen", "freeFor", "awaited", "createdAt"
    FROM "Snapshot" WHERE "gameId" = ${gameId} AND "revision" > ${after} AND "revision" <= ${upTo}
    ORDER BY "revision" DESC LIMIT ${most}`;
}

/** Returns the unpacked snapshots in a range of revisions, oldest first and whole. */
export function snapshotsBetween(
  db: Database,
  gameId: string,
  { after, before }: { readonly after?: number; readonly before: number },
  most: number,
): Promise<Snapshot[]> {
  return db.snapshot.findMany({
    where: { gameId, revision: { gt: after, lt: before } },
    orderBy: { revision: "asc" },
    take: most,
  });
}

/** Returns a revision's saved position, unless its snapshot has been packed. */
export async function positionInRow(db: Database, gameId: string, revision: number): Promise<string | undefined> {
  const row = await db.snapshot.findUnique({
    where: { gameId_revision: { gameId, revision } },
    select: { match: true },
  });
  return row?.match;
}

function packHolding(gameId: string, revision: number): Pick<Prisma.SnapshotPackFindFirstArgs, "where" | "orderBy"> {
  return { where: { gameId, firstRevision: { lte: revision } }, orderBy: { firstRevision: "desc" } };
}

export function packedRecordsHolding(
  db: Database,
  gameId: string,
  revision: number,
): Promise<Pick<SnapshotPack, "firstRevision" | "records"> | null> {
  return db.snapshotPack.findFirst({
    ...packHolding(gameId, revision),
    select: { firstRevision: true, records: true },
  });
}

export function packedPositionsHolding(
  db: Database,
  gameId: string,
  revision: number,
): Promise<Pick<SnapshotPack, "positions"> | null> {
  return db.snapshotPack.findFirst({ ...packHolding(gameId, revision), select: { positions: true } });
}

/** Another process is packing the same game. */
export class PackedElsewhere extends Error {}

/**
 * Replaces the rows up to `lastRevision` with their pack. Throws `PackedElsewhere` unless `rowCount` of them are left.
 */
export async function replaceWithPack(
  db: Database,
  pack: SnapshotPack,
  lastRevision: number,
  rowCount: number,
): Promise<void> {
  const { gameId } = pack;
  await db.$transaction(async (transaction) => {
    const { count } = await transaction.snapshot.deleteMany({ where: { gameId, revision: { lte: lastRevision } } });
    if (count !== rowCount) throw new PackedElsewhere();
    await transaction.snapshotPack.create({ data: pack, select: { gameId: true } });
  });
}
