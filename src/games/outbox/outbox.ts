import { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import { readJson } from "../../engine/basics/read-json.js";
import type { Transaction } from "../../store/database.js";
import type { AppContext, Game } from "../game.js";
import { type GameLocation, type LocationRow, locationOf, type Obstacle } from "../locations/location.js";
import { type OutboxItem, outboxItemSchema, SAVED_ENTRY } from "./items.js";
import {
  addOutboxRows,
  claimOutboxRows,
  type OutboxClaim,
  type OutboxRow,
  suspendOutbox,
  wakeOutbox,
} from "./outbox-table.js";

/** What is particular to a game's rows in the outbox. */

/** With its game's version and venue, and the `events` of its revision as they are saved. */
export type GameOutboxRow = OutboxRow & LocationRow & { gameId: string; version: number; events: string | null };

/** Rows that are sent together: any number of entries, then at most one announcement of another kind. */
export interface OutboxBatch extends OutboxClaim<GameOutboxRow> {
  readonly gameId: string;
  /** Of its last row. */
  readonly outboxItem: OutboxItem;
  /** The game's, when the batch was claimed. */
  readonly version: number;
  readonly location: GameLocation;
  /** Who has had it by direct message. Absent until any has been tried. */
  readonly directs?: readonly string[];
}

const MOST_ROWS_MERGED = 20;
const CALLS_TO_PLAY: readonly OutboxItem["kind"][] = [
  "lobby",
  "prompt",
  "handover",
  "reached",
  "moved",
  "reinstated",
  "restored",
];

/** Sent in place of a row that cannot be read, which may have been a call to play. */
export const FALLBACK_ITEM: OutboxItem = { kind: "prompt" };

/** When a person has used the game, what a refusing channel had suspended is worth another try. */
export function enqueue(
  transaction: Transaction,
  now: Date,
  { id: gameId, revision }: Pick<Game, "id" | "revision">,
  outboxItems: readonly OutboxItem[],
  isInUse: boolean,
): Promise<void> {
  return addOutboxRows(transaction, now, { gameId }, outboxItems, { revision, wakes: isInUse });
}

/** Whether the channel has yet to be told who is wanted. */
export async function isCallToPlayQueued({ db }: AppContext, gameId: string): Promise<boolean> {
  const rows = await db.outbox.findMany({ where: { gameId }, select: { intent: true } });
  return rows.some(({ intent }) => CALLS_TO_PLAY.includes((readJson(outboxItemSchema, intent) ?? FALLBACK_ITEM).kind));
}

export async function resumeDelivery(app: AppContext, gameId: string): Promise<void> {
  if (await wakeOutbox(app.db, app.now(), { gameId })) app.onChanged(gameId);
}

export async function claimBatch(app: AppContext, gameId: string): Promise<OutboxClaim<GameOutboxRow> | undefined> {
  const waiting = await app.db.$queryRaw<GameOutboxRow[]>`
    SELECT o.*, n."events", g."version",
      g."guildId", g."channelId", g."parentId", g."needsThread", g."starterId", g."obstacle"
    FROM "Outbox" o
    JOIN "Game" g ON g."id" = o."gameId"
    LEFT JOIN "Snapshot" n ON n."gameId" = o."gameId" AND n."revision" = o."revision"
    WHERE o."gameId" = ${gameId} ORDER BY o."id" LIMIT ${MOST_ROWS_MERGED + 1}`;
  const announcement = waiting.slice(0, MOST_ROWS_MERGED).findIndex(({ intent }) => intent !== SAVED_ENTRY);
  return claimOutboxRows(app, { gameId }, waiting, announcement < 0 ? MOST_ROWS_MERGED : announcement + 1);
}

export function batchOf(claim: OutboxClaim<GameOutboxRow>, outboxItem: OutboxItem): OutboxBatch {
  const first = present(claim.rows[0], "a row in the batch");
  // If that list cannot be read, everybody is pinged.
  const directs = first.directs === null ? undefined : (readJson(z.array(z.string()), first.directs) ?? []);
  return { ...claim, outboxItem, directs, gameId: first.gameId, version: first.version, location: locationOf(first) };
}

export async function saveDirectsDelivered(
  { db }: AppContext,
  { id }: OutboxBatch,
  reached: readonly string[],
): Promise<void> {
  await db.outbox.updateMany({ where: { id }, data: { directs: JSON.stringify(reached) } });
}

export async function suspendDelivery(
  app: AppContext,
  batch: OutboxBatch,
  channelId: string,
  obstacle: Obstacle,
): Promise<void> {
  const { db } = app;
  const { gameId } = batch;
  const isGone = obstacle === "deleted";
  if (isGone) {
    await db.outbox.deleteMany({ where: { gameId, game: { channelId, status: { not: "live" } } } });
    await db.sentMessage.deleteMany({ where: { gameId, channelId } });
  }
  // A direct message about it will be stale by the time that it goes out, so they are pinged after all.
  await db.outbox.updateMany({ where: { gameId, directs: { not: null } }, data: { directs: "[]" } });
  await suspendOutbox(app, batch, channelId, isGone || obstacle === "removed" ? "never" : "hourly");
}
