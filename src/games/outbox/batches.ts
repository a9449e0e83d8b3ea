import { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import { readJson } from "../../engine/basics/read-json.js";
import type { Transaction } from "../../store/database.js";
import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";
import { type GameLocation, locationOf, type Obstacle } from "../locations/location.js";
import {
  addOutboxRows,
  claimOutboxRows,
  deleteOutboxIfEndedIn,
  forgetDirectsDelivered,
  type GameOutboxRow,
  hasSuspendedRows,
  type OutboxClaim,
  oldestOutboxRowsOf,
  savedOutboxItemsOf,
  suspendOutbox,
  wakeOutbox,
} from "../storage/tables/outbox.js";
import { deleteGameMessagesIn } from "../storage/tables/sent-messages.js";
import { isAnnouncement, type OutboxItem, outboxItemSchema } from "./items.js";

/** Adding to a game's outbox, and claiming its rows in batches. */

/** Rows that are sent together: any number of entries and lines, then at most one announcement of another kind. */
export interface OutboxBatch extends OutboxClaim<GameOutboxRow> {
  readonly gameId: string;
  /** The item in the batch's last row. */
  readonly outboxItem: OutboxItem;
  /** The game's version when the batch was claimed. */
  readonly version: number;
  readonly location: GameLocation;
  /** The Discord ids of those who have received the post by direct message. Absent until any has been tried. */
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

/**
 * Adds items to a game's outbox. If a person has just used the game (`isInUse`), rows that its channel refused are
 * retried too.
 */
export function enqueue(
  transaction: Transaction,
  now: Date,
  { id: gameId, revision }: Pick<Game, "id" | "revision">,
  outboxItems: readonly OutboxItem[],
  isInUse: boolean,
): Promise<void> {
  return addOutboxRows(transaction, now, { gameId }, outboxItems, { revision, wakes: isInUse });
}

/** Whether the game's outbox still holds a post that calls on a player. */
export async function isCallToPlayQueued({ db }: AppContext, gameId: string): Promise<boolean> {
  const saved = await savedOutboxItemsOf(db, gameId);
  return saved.some((json) => CALLS_TO_PLAY.includes((readJson(outboxItemSchema, json) ?? FALLBACK_ITEM).kind));
}

/** Every panel that is opened calls this, so it looks before it takes the write lock. */
export async function resumeDelivery(app: AppContext, gameId: string): Promise<void> {
  if (!(await hasSuspendedRows(app.db, { gameId }))) return;
  if (await wakeOutbox(app.db, app.now(), { gameId })) app.onChanged(gameId);
}

export async function claimBatch(app: AppContext, gameId: string): Promise<OutboxClaim<GameOutboxRow> | undefined> {
  const waiting = await oldestOutboxRowsOf(app.db, gameId, MOST_ROWS_MERGED + 1);
  const announcement = waiting.slice(0, MOST_ROWS_MERGED).findIndex(({ intent }) => isAnnouncement(intent));
  return claimOutboxRows(app, { gameId }, waiting, announcement < 0 ? MOST_ROWS_MERGED : announcement + 1);
}

export function batchOf(claim: OutboxClaim<GameOutboxRow>, outboxItem: OutboxItem): OutboxBatch {
  const first = present(claim.rows[0], "a row in the batch");
  // If the stored list cannot be read, everybody is pinged.
  const directs = first.directs === null ? undefined : (readJson(z.array(z.string()), first.directs) ?? []);
  return { ...claim, outboxItem, directs, gameId: first.gameId, version: first.version, location: locationOf(first) };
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
    await deleteOutboxIfEndedIn(db, gameId, channelId);
    await deleteGameMessagesIn(db, gameId, channelId);
  }
  // A direct message about a suspended post will be old when that post goes out, so its recipients are pinged after
  // all.
  await forgetDirectsDelivered(db, gameId);
  await suspendOutbox(app, batch, channelId, isGone || obstacle === "removed" ? "never" : "hourly");
}
