import type { Snapshot } from "../../generated/sqlite/client.js";
import type { Database } from "../../store/database.js";
import { transientCauseOf } from "../../store/transient-errors.js";
import type { AppContext } from "../app-context.js";
import { packSnapshots } from "./pack-format.js";
import { listOfInteractions } from "./tables/applied-interactions.js";
import { findUnpackedGame } from "./tables/game-searches.js";
import { markPacked } from "./tables/games.js";
import { dropOldNotices } from "./tables/notices.js";
import { PackedElsewhere, replaceWithPack, snapshotsBetween } from "./tables/snapshots.js";

/**
 * Moves an ended game's snapshots into compressed packs, oldest first and one pack to a transaction, so it can stop at any
 * point. The last snapshot keeps its row, from which the game still loads.
 */

/** These bound what one transaction deletes and what one reader unpacks. A default game fits in one pack. */
const PACK_CHARACTERS = 1_500_000;
const PACK_SNAPSHOTS = 500;
const ROWS_AT_ONCE = 20;

async function nextPackful(db: Database, gameId: string, lastRevision: number): Promise<Snapshot[]> {
  const snapshots: Snapshot[] = [];
  let characters = 0;
  while (characters < PACK_CHARACTERS && snapshots.length < PACK_SNAPSHOTS) {
    const rows = await snapshotsBetween(
      db,
      gameId,
      { after: snapshots.at(-1)?.revision, before: lastRevision },
      ROWS_AT_ONCE,
    );
    snapshots.push(...rows);
    for (const { match, events, rolls } of rows) characters += match.length + events.length + rolls.length;
    if (rows.length < ROWS_AT_ONCE) break;
  }
  return snapshots;
}

/** Returns whether there was anything left to pack. */
async function storeNextPack(db: Database, gameId: string, lastRevision: number): Promise<boolean> {
  const snapshots = await nextPackful(db, gameId, lastRevision);
  const [first, last] = [snapshots[0], snapshots.at(-1)];
  if (!first || !last) return false;
  const pack = {
    gameId,
    firstRevision: first.revision,
    lastActedAt: last.createdAt,
    interactionIds: listOfInteractions(snapshots.map(({ interactionId }) => interactionId ?? "")),
    ...(await packSnapshots(snapshots)),
  };
  await replaceWithPack(db, pack, last.revision, snapshots.length);
  return true;
}

/** A game whose rows cannot be packed is left as it is, and is not tried again, or it would hold up the rest. */
export async function packGame(app: AppContext, gameId: string): Promise<void> {
  const { db } = app;
  const game = await findUnpackedGame(db, gameId);
  if (!game) return;
  try {
    while (await storeNextPack(db, gameId, game.revision));
    for (const { index } of game.seats) await dropOldNotices(db, gameId, index);
  } catch (error) {
    if (error instanceof PackedElsewhere) return;
    if (!transientCauseOf(error)) await markPacked(app, gameId);
    throw error;
  }
  await markPacked(app, gameId);
}
