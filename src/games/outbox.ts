import { z } from "zod";
import type { Transaction } from "../store/database.js";
import type { Game, Games } from "./game.js";
import { type Intent, intentSchema } from "./intents.js";
import { backOffEnd, leaseEnd, NEVER } from "./leases.js";
import type { Obstacle } from "./places/venue.js";

/** Rows that are sent together: any number of entries, then at most one announcement of another kind. */
export interface Batch {
  /** The same on every try. */
  readonly id: number;
  readonly lastId: number;
  readonly gameId: string;
  readonly attempts: number;
  readonly rows: readonly { readonly intent: Intent; readonly revision: number }[];
  /** Nothing waits behind it. */
  readonly isLast: boolean;
  /** Who has had it by direct message. Absent until any has been tried. */
  readonly directs?: readonly string[];
}

const LONGEST_BACK_OFF_MS = 15 * 60_000;
const SUSPENDED_RETRY_MS = 60 * 60_000;
/** A week of hourly tries. */
const MOST_SUSPENDED_TRIES = 7 * 24;
const MOST_ROWS_MERGED = 20;
const CALLS: readonly Intent["kind"][] = ["lobby", "prompt", "handover", "reached", "moved", "reinstated"];

/** One that cannot be read must not hold up the rest for ever, and may have been a call to play. */
function intentFrom(saved: string): Intent {
  try {
    return intentSchema.parse(JSON.parse(saved));
  } catch {
    return { kind: "prompt" };
  }
}

/** When a person has used the game, what a refusing channel had suspended is worth another try. */
export async function enqueue(
  transaction: Transaction,
  now: Date,
  { id: gameId, revision }: Pick<Game, "id" | "revision">,
  intents: readonly Intent[],
  isInUse: boolean,
): Promise<void> {
  if (isInUse) await wake(transaction, now, gameId);
  if (intents.length === 0) return;
  // A row that was due behind a suspended one would be found by every sweep.
  const ahead = isInUse ? null : await transaction.outbox.findFirst({ where: { gameId, isSuspended: true } });
  const timing = { dueAt: ahead?.dueAt ?? now, isSuspended: ahead !== null };
  await transaction.outbox.createMany({
    data: intents.map((intent) => ({ gameId, intent: JSON.stringify(intent), revision, createdAt: now, ...timing })),
  });
}

/** Whether the channel has yet to be told who is wanted. */
export async function isCallWaiting({ db }: Games, gameId: string): Promise<boolean> {
  const rows = await db.outbox.findMany({ where: { gameId }, select: { intent: true } });
  return rows.some(({ intent }) => CALLS.includes(intentFrom(intent).kind));
}

async function wake(transaction: Transaction, now: Date, gameId: string): Promise<boolean> {
  const { count } = await transaction.outbox.updateMany({
    where: { gameId, isSuspended: true },
    data: { isSuspended: false, dueAt: now },
  });
  return count > 0;
}

export async function resumeDelivery(games: Games, gameId: string): Promise<void> {
  if (await wake(games.db, games.now(), gameId)) games.onChanged(gameId);
}

export async function gamesWithPostDue({ db, now, serves }: Games): Promise<string[]> {
  const due = await db.outbox.findMany({
    where: { dueAt: { lte: now() } },
    select: { gameId: true, game: { select: { guildId: true } } },
  });
  return [...new Set(due.filter(({ game }) => serves(game.guildId)).map(({ gameId }) => gameId))];
}

/**
 * Leases the oldest rows of a game, by writing to the first of them alone, so that of two processes only one succeeds.
 * Nothing overtakes them, so nothing is returned while they are leased or waiting.
 */
export async function claimBatch({ db, now }: Games, gameId: string): Promise<Batch | undefined> {
  const stored = await db.outbox.findMany({ where: { gameId }, orderBy: { id: "asc" }, take: MOST_ROWS_MERGED });
  const waiting = stored.map((row) => ({ ...row, intent: intentFrom(row.intent) }));
  const [first] = waiting;
  if (!first || first.dueAt > now()) return undefined;
  const lastId = first.lastId ?? (waiting.find(({ intent }) => intent.kind !== "entry") ?? waiting.at(-1) ?? first).id;
  const attempts = first.attempts + 1;
  const { count } = await db.outbox.updateMany({
    where: { id: first.id, attempts: first.attempts },
    data: { lastId, attempts, isSuspended: false, dueAt: leaseEnd(now()) },
  });
  if (count === 0) return undefined;
  const rows = waiting.filter(({ id }) => id <= lastId);
  const directs = first.directs === null ? undefined : z.array(z.string()).parse(JSON.parse(first.directs));
  return { id: first.id, lastId, gameId, attempts, rows, isLast: rows.length === waiting.length, directs };
}

export async function noteDirects({ db }: Games, { id }: Batch, reached: readonly string[]): Promise<void> {
  await db.outbox.updateMany({ where: { id }, data: { directs: JSON.stringify(reached) } });
}

function rowsOf({ gameId, id, lastId }: Batch) {
  return { gameId, id: { gte: id, lte: lastId } };
}

export async function finishBatch({ db }: Games, batch: Batch): Promise<void> {
  await db.outbox.deleteMany({ where: rowsOf(batch) });
}

export async function postponeBatch({ db, now }: Games, batch: Batch): Promise<void> {
  const dueAt = backOffEnd(now(), batch.attempts, LONGEST_BACK_OFF_MS);
  await db.outbox.updateMany({ where: rowsOf(batch), data: { dueAt } });
}

/**
 * For a channel that refuses posts. The whole game's rows wait an hour, and in the end wait for somebody to use the
 * game, because Discord bans a bot that keeps being refused. Nothing waits if the game has moved in the meantime.
 */
export async function suspendDelivery(
  { db, now }: Games,
  { gameId, attempts }: Batch,
  channelId: string,
  obstacle: Obstacle,
): Promise<void> {
  const isGone = obstacle === "deleted";
  if (isGone) await db.outbox.deleteMany({ where: { gameId, game: { channelId, status: { not: "live" } } } });
  // A direct message about it will be stale by the time that it goes out, so they are pinged after all.
  await db.outbox.updateMany({ where: { gameId, directs: { not: null } }, data: { directs: "[]" } });
  const isHopeless = isGone || obstacle === "removed" || attempts >= MOST_SUSPENDED_TRIES;
  const dueAt = isHopeless ? NEVER : new Date(now().getTime() + SUSPENDED_RETRY_MS);
  await db.outbox.updateMany({ where: { gameId, game: { channelId } }, data: { isSuspended: true, dueAt } });
}
