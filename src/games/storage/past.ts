import { setImmediate } from "node:timers/promises";
import type { Match } from "../../engine/core/match.js";
import { loadMatch, saveScenario } from "../../engine/saves/saved-match.js";
import type { Database } from "../../store/database.js";
import type { Game } from "../game.js";
import { parseSaved } from "./damage.js";
import { type SnapshotRecord, unpackPositions, unpackRecords } from "./pack-format.js";
import { packedPositionsHolding, packedRecordsHolding, positionInRow, recordRowsBetween } from "./tables/snapshots.js";

/**
 * Reads a game's earlier snapshots, packed or not, a bounded amount at a time. Packing only ever moves the oldest rows
 * into a new pack, so a reader that tries rows before packs misses nothing while that goes on.
 */

const ROWS_AT_ONCE = 200;

/** Yields the records that are later than `after`, up to the game's revision. */
export async function* recordsNewestFirst(
  db: Database,
  { id: gameId, revision }: Game,
  after = -1,
): AsyncGenerator<SnapshotRecord> {
  let next = revision;
  while (next > after) {
    const rows = await recordRowsBetween(db, gameId, { after, upTo: next }, ROWS_AT_ONCE);
    yield* rows;
    next = (rows.at(-1)?.revision ?? next + 1) - 1;
    if (rows.length < ROWS_AT_ONCE) break;
  }
  while (next > after) {
    const pack = await packedRecordsHolding(db, gameId, next);
    if (!pack) return;
    const records = await unpackRecords(gameId, pack.records);
    yield* records.filter((record) => record.revision > after && record.revision <= next).reverse();
    next = pack.firstRevision - 1;
  }
}

/** Returns every record up to the game's revision, oldest first. */
export async function snapshotRecordsOf(db: Database, game: Game): Promise<SnapshotRecord[]> {
  const records: SnapshotRecord[] = [];
  for await (const record of recordsNewestFirst(db, game)) records.push(record);
  return records.reverse();
}

/**
 * Returns a function that loads the position of a kept snapshot, or throws `DamagedGame`. That function caches the last
 * pack that it opened, and yields to the event loop before each position.
 */
export function positionReader(db: Database, { id: gameId, match }: Game): (revision: number) => Promise<Match> {
  const scenario = saveScenario(match);
  let unpacked = new Map<number, string>();

  async function savedAt(revision: number): Promise<string | undefined> {
    if (unpacked.has(revision)) return unpacked.get(revision);
    const saved = await positionInRow(db, gameId, revision);
    if (saved !== undefined) return saved;
    const pack = await packedPositionsHolding(db, gameId, revision);
    if (pack) unpacked = await unpackPositions(gameId, pack.positions);
    return unpacked.get(revision);
  }

  return async (revision) => {
    await setImmediate();
    const saved = await savedAt(revision);
    return parseSaved(gameId, `position ${revision}`, () => loadMatch(match.ruleset, scenario, saved ?? ""));
  };
}
