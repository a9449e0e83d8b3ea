import { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import { readJson } from "../../engine/basics/read-json.js";
import type { Transaction } from "../../store/database.js";
import type { Game, Games } from "../game.js";
import { type Obstacle, type Venue, type VenueRow, venueOf } from "../places/venue.js";
import { type Intent, intentSchema, SAVED_ENTRY } from "./intents.js";
import { addRows, type Claim, claimRows, suspend, type WaitingRow, wake } from "./outbox-table.js";

/** What is particular to a game's rows in the outbox. */

/** With its game's version and venue, and the `events` of its revision as they are saved. */
export type GameRow = WaitingRow & VenueRow & { gameId: string; version: number; events: string | null };

/** Rows that are sent together: any number of entries, then at most one announcement of another kind. */
export interface Batch extends Claim<GameRow> {
  readonly gameId: string;
  /** Of its last row. */
  readonly intent: Intent;
  /** The game's, when the batch was claimed. */
  readonly version: number;
  readonly venue: Venue;
  /** Who has had it by direct message. Absent until any has been tried. */
  readonly directs?: readonly string[];
}

const MOST_ROWS_MERGED = 20;
const CALLS: readonly Intent["kind"][] = ["lobby", "prompt", "handover", "reached", "moved", "reinstated", "restored"];

/** Sent in place of a row that cannot be read, which may have been a call to play. */
export const FALLBACK_INTENT: Intent = { kind: "prompt" };

/** When a person has used the game, what a refusing channel had suspended is worth another try. */
export function enqueue(
  transaction: Transaction,
  now: Date,
  { id: gameId, revision }: Pick<Game, "id" | "revision">,
  intents: readonly Intent[],
  isInUse: boolean,
): Promise<void> {
  return addRows(transaction, now, { gameId }, intents, { revision, wakes: isInUse });
}

/** Whether the channel has yet to be told who is wanted. */
export async function isCallWaiting({ db }: Games, gameId: string): Promise<boolean> {
  const rows = await db.outbox.findMany({ where: { gameId }, select: { intent: true } });
  return rows.some(({ intent }) => CALLS.includes((readJson(intentSchema, intent) ?? FALLBACK_INTENT).kind));
}

export async function resumeDelivery(games: Games, gameId: string): Promise<void> {
  if (await wake(games.db, games.now(), { gameId })) games.onChanged(gameId);
}

export async function claimBatch(games: Games, gameId: string): Promise<Claim<GameRow> | undefined> {
  const waiting = await games.db.$queryRaw<GameRow[]>`
    SELECT o.*, n."events", g."version",
      g."guildId", g."channelId", g."parentId", g."needsThread", g."starterId", g."obstacle"
    FROM "Outbox" o
    JOIN "Game" g ON g."id" = o."gameId"
    LEFT JOIN "Snapshot" n ON n."gameId" = o."gameId" AND n."revision" = o."revision"
    WHERE o."gameId" = ${gameId} ORDER BY o."id" LIMIT ${MOST_ROWS_MERGED + 1}`;
  const announcement = waiting.slice(0, MOST_ROWS_MERGED).findIndex(({ intent }) => intent !== SAVED_ENTRY);
  return claimRows(games, { gameId }, waiting, announcement < 0 ? MOST_ROWS_MERGED : announcement + 1);
}

export function batchOf(claim: Claim<GameRow>, intent: Intent): Batch {
  const first = present(claim.rows[0], "a row in the batch");
  // If that list cannot be read, everybody is pinged.
  const directs = first.directs === null ? undefined : (readJson(z.array(z.string()), first.directs) ?? []);
  return { ...claim, intent, directs, gameId: first.gameId, version: first.version, venue: venueOf(first) };
}

export async function noteDirects({ db }: Games, { id }: Batch, reached: readonly string[]): Promise<void> {
  await db.outbox.updateMany({ where: { id }, data: { directs: JSON.stringify(reached) } });
}

export async function suspendDelivery(
  games: Games,
  batch: Batch,
  channelId: string,
  obstacle: Obstacle,
): Promise<void> {
  const { db } = games;
  const { gameId } = batch;
  const isGone = obstacle === "deleted";
  if (isGone) {
    await db.outbox.deleteMany({ where: { gameId, game: { channelId, status: { not: "live" } } } });
    await db.sentMessage.deleteMany({ where: { gameId, channelId } });
  }
  // A direct message about it will be stale by the time that it goes out, so they are pinged after all.
  await db.outbox.updateMany({ where: { gameId, directs: { not: null } }, data: { directs: "[]" } });
  await suspend(games, batch, channelId, isGone || obstacle === "removed" ? "never" : "hourly");
}
