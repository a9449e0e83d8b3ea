import type { Snapshot } from "../../generated/sqlite/client.js";
import type { Database } from "../../store/database.js";
import { transientCauseOf } from "../../store/transient-errors.js";
import type { AppContext } from "../game.js";
import { listOfInteractions } from "./applied-interactions.js";
import { NOTICES_KEPT } from "./game-row.js";
import { packSnapshots } from "./pack-format.js";

/**
 * Moves an ended game's snapshots into compressed packs, oldest first and one pack to a transaction, so it can stop at any
 * point. The last snapshot keeps its row, from which the game still loads.
 */

/** These bound what one transaction deletes and what one reader unpacks. A default game fits in one pack. */
const PACK_CHARACTERS = 1_500_000;
const PACK_SNAPSHOTS = 500;
const ROWS_AT_ONCE = 20;

/** A backlog drains over many sweeps, which leaves the database to the players. */
const GAMES_A_SWEEP = 20;

/** Posts are worded from snapshots' rows, so a game waits until its last one has gone out. */
export async function gamesToPack({ db }: AppContext): Promise<string[]> {
  const rows = await db.game.findMany({
    where: { packedAt: null, status: { in: ["finished", "cancelled"] }, outbox: { none: {} } },
    select: { id: true },
    take: GAMES_A_SWEEP,
  });
  return rows.map(({ id }) => id);
}

async function nextPackful(db: Database, gameId: string, lastRevision: number): Promise<Snapshot[]> {
  const snapshots: Snapshot[] = [];
  let characters = 0;
  while (characters < PACK_CHARACTERS && snapshots.length < PACK_SNAPSHOTS) {
    const rows = await db.snapshot.findMany({
      where: { gameId, revision: { gt: snapshots.at(-1)?.revision, lt: lastRevision } },
      orderBy: { revision: "asc" },
      take: ROWS_AT_ONCE,
    });
    snapshots.push(...rows);
    for (const { match, events, rolls } of rows) characters += match.length + events.length + rolls.length;
    if (rows.length < ROWS_AT_ONCE) break;
  }
  return snapshots;
}

/** Another process is packing the same game. */
class Overtaken extends Error {}

/** Returns whether there was anything left to pack. */
async function storeNextPack(db: Database, gameId: string, lastRevision: number): Promise<boolean> {
  const snapshots = await nextPackful(db, gameId, lastRevision);
  const [first, last] = [snapshots[0], snapshots.at(-1)];
  if (!first || !last) return false;
  const data = {
    gameId,
    firstRevision: first.revision,
    lastActedAt: last.createdAt,
    interactionIds: listOfInteractions(snapshots.map(({ interactionId }) => interactionId ?? "")),
    ...(await packSnapshots(snapshots)),
  };
  await db.$transaction(async (transaction) => {
    const { count } = await transaction.snapshot.deleteMany({ where: { gameId, revision: { lte: last.revision } } });
    if (count !== snapshots.length) throw new Overtaken();
    await transaction.snapshotPack.create({ data, select: { gameId: true } });
  });
  return true;
}

/** Notices repeat what snapshots hold, and only each seat's latest few are ever read. */
async function dropOldNotices(db: Database, gameId: string, seatIndex: number): Promise<void> {
  const newestUnread = await db.notice.findFirst({
    where: { gameId, seatIndex },
    orderBy: { revision: "desc" },
    skip: NOTICES_KEPT,
    select: { revision: true },
  });
  if (newestUnread)
    await db.notice.deleteMany({ where: { gameId, seatIndex, revision: { lte: newestUnread.revision } } });
}

/** A game whose rows cannot be packed is left as it is, and is not tried again, or it would hold up the rest. */
export async function packGame({ db, now }: AppContext, gameId: string): Promise<void> {
  const game = await db.game.findUnique({
    where: { id: gameId, packedAt: null, status: { in: ["finished", "cancelled"] } },
    select: { revision: true, seats: { select: { index: true } } },
  });
  if (!game) return;
  const markPacked = (): Promise<unknown> => db.game.updateMany({ where: { id: gameId }, data: { packedAt: now() } });
  try {
    while (await storeNextPack(db, gameId, game.revision));
    for (const { index } of game.seats) await dropOldNotices(db, gameId, index);
  } catch (error) {
    if (error instanceof Overtaken) return;
    if (!transientCauseOf(error)) await markPacked();
    throw error;
  }
  await markPacked();
}
