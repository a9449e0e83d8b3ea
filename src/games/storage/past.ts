import { setImmediate } from "node:timers/promises";
import type { Match } from "../../engine/core/match.js";
import { loadMatch, saveScenario } from "../../engine/saves/saved-match.js";
import type { Snapshot } from "../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../store/database.js";
import type { Game } from "../game.js";
import { parseSaved } from "./damage.js";
import { type SnapshotRecord, unpackPositions, unpackRecords } from "./pack-format.js";

/**
 * Reads a game's earlier snapshots, packed or not, a bounded amount at a time. Packing only ever moves the oldest rows
 * into a new pack, so a reader that tries rows before packs misses nothing while that goes on.
 */

const ROWS_AT_ONCE = 200;

/** Those up to the game's revision and later than `after`. */
export async function* recordsNewestFirst(
  db: Database,
  { id: gameId, revision }: Game,
  after = -1,
): AsyncGenerator<SnapshotRecord> {
  let next = revision;
  while (next > after) {
    const rows = await db.snapshot.findMany({
      where: { gameId, revision: { gt: after, lte: next } },
      orderBy: { revision: "desc" },
      take: ROWS_AT_ONCE,
      omit: { gameId: true, interactionId: true, match: true },
    });
    yield* rows;
    next = (rows.at(-1)?.revision ?? next + 1) - 1;
    if (rows.length < ROWS_AT_ONCE) break;
  }
  while (next > after) {
    const pack = await db.snapshotPack.findFirst({
      ...packHolding(gameId, next),
      select: { firstRevision: true, records: true },
    });
    if (!pack) return;
    const records = await unpackRecords(gameId, pack.records);
    yield* records.filter((record) => record.revision > after && record.revision <= next).reverse();
    next = pack.firstRevision - 1;
  }
}

function packHolding(gameId: string, revision: number) {
  return { where: { gameId, firstRevision: { lte: revision } }, orderBy: { firstRevision: "desc" } } as const;
}

/** All of them up to the game's revision, oldest first. */
export async function snapshotRecordsOf(db: Database, game: Game): Promise<SnapshotRecord[]> {
  const records: SnapshotRecord[] = [];
  for await (const record of recordsNewestFirst(db, game)) records.push(record);
  return records.reverse();
}

/**
 * Returns a function that gives the position of a kept snapshot, or throws `Damaged`. It holds on to the last pack that it
 * opened, and lets other interactions in before each position.
 */
export function positionReader(db: Database, { id: gameId, match }: Game): (revision: number) => Promise<Match> {
  const scenario = saveScenario(match);
  let unpacked = new Map<number, string>();

  async function savedAt(revision: number): Promise<string | undefined> {
    if (unpacked.has(revision)) return unpacked.get(revision);
    const row = await db.snapshot.findUnique({
      where: { gameId_revision: { gameId, revision } },
      select: { match: true },
    });
    if (row) return row.match;
    const pack = await db.snapshotPack.findFirst({ ...packHolding(gameId, revision), select: { positions: true } });
    if (pack) unpacked = await unpackPositions(gameId, pack.positions);
    return unpacked.get(revision);
  }

  return async (revision) => {
    await setImmediate();
    const saved = await savedAt(revision);
    return parseSaved(gameId, `position ${revision}`, () => loadMatch(match.ruleset, scenario, saved ?? ""));
  };
}

/** The snapshot that began the battle, if it has begun. Only for a live game, or in the transaction that ends one. */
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

/** The latest snapshots of a live game's battle that still stand, newest first. */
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
