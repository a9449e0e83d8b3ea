import { z } from "zod";
import { type Outbox, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { backOffEnd, leaseEnd, NEVER } from "../background/leases.js";
import type { Game, Games } from "../game.js";
import { type Obstacle, type Venue, type VenueRow, venueOf } from "../places/venue.js";
import { type Intent, intentSchema } from "./intents.js";

/** The queries that every action makes are in SQL, which takes Prisma a third of the time that its own take. */

/** Rows that are sent together: any number of entries, then at most one announcement of another kind. */
export interface Batch {
  /** The same on every try. */
  readonly id: number;
  readonly lastId: number;
  readonly gameId: string;
  readonly attempts: number;
  /** The game's, when the batch was claimed. */
  readonly version: number;
  readonly venue: Venue;
  /** `events` are those of the row's revision, as they are saved. */
  readonly rows: readonly { readonly intent: Intent; readonly revision: number; readonly events: string | null }[];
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
  const rows = intents.map(
    (intent) =>
      Prisma.sql`(${gameId}, ${JSON.stringify(intent)}, ${revision}, ${now}, ${ahead?.dueAt ?? now}, ${ahead !== null})`,
  );
  await transaction.$executeRaw`
    INSERT INTO "Outbox" ("gameId", "intent", "revision", "createdAt", "dueAt", "isSuspended") VALUES ${Prisma.join(rows)}`;
}

/** Whether the channel has yet to be told who is wanted. */
export async function isCallWaiting({ db }: Games, gameId: string): Promise<boolean> {
  const rows = await db.outbox.findMany({ where: { gameId }, select: { intent: true } });
  return rows.some(({ intent }) => CALLS.includes(intentFrom(intent).kind));
}

async function wake(transaction: Transaction, now: Date, gameId: string): Promise<boolean> {
  const woken = await transaction.$executeRaw`
    UPDATE "Outbox" SET "isSuspended" = FALSE, "dueAt" = ${now} WHERE "gameId" = ${gameId} AND "isSuspended"`;
  return woken > 0;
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
 * Nothing overtakes them, so nothing is returned while they are leased or waiting. Another process's games are left to it,
 * as only it hears about their channels.
 */
export async function claimBatch({ db, now, serves }: Games, gameId: string): Promise<Batch | undefined> {
  const stored = await db.$queryRaw<(Outbox & VenueRow & { events: string | null; version: number })[]>`
    SELECT o.*, n."events", g."version",
      g."guildId", g."channelId", g."parentId", g."needsThread", g."starterId", g."obstacle"
    FROM "Outbox" o
    JOIN "Game" g ON g."id" = o."gameId"
    LEFT JOIN "Snapshot" n ON n."gameId" = o."gameId" AND n."revision" = o."revision"
    WHERE o."gameId" = ${gameId} ORDER BY o."id" LIMIT ${MOST_ROWS_MERGED}`;
  const [first] = stored;
  if (!first || first.dueAt > now() || !serves(first.guildId)) return undefined;
  const waiting = stored.map(({ id, intent, revision, events }) => ({
    id,
    intent: intentFrom(intent),
    revision,
    events,
  }));
  const lastId = first.lastId ?? (waiting.find(({ intent }) => intent.kind !== "entry") ?? waiting.at(-1) ?? first).id;
  const attempts = first.attempts + 1;
  const claimed = await db.$executeRaw`
    UPDATE "Outbox" SET "lastId" = ${lastId}, "attempts" = ${attempts}, "isSuspended" = FALSE, "dueAt" = ${leaseEnd(now())}
    WHERE "id" = ${first.id} AND "attempts" = ${first.attempts}`;
  if (claimed === 0) return undefined;
  const rows = waiting.filter(({ id }) => id <= lastId);
  const isLast = rows.length === waiting.length && waiting.length < MOST_ROWS_MERGED;
  const directs = first.directs === null ? undefined : z.array(z.string()).parse(JSON.parse(first.directs));
  return {
    id: first.id,
    lastId,
    gameId,
    attempts,
    version: first.version,
    venue: venueOf(first),
    rows,
    isLast,
    directs,
  };
}

export async function noteDirects({ db }: Games, { id }: Batch, reached: readonly string[]): Promise<void> {
  await db.outbox.updateMany({ where: { id }, data: { directs: JSON.stringify(reached) } });
}

export async function finishBatch({ db }: Games, { gameId, id, lastId }: Batch): Promise<void> {
  await db.$executeRaw`DELETE FROM "Outbox" WHERE "gameId" = ${gameId} AND "id" BETWEEN ${id} AND ${lastId}`;
}

export async function postponeBatch({ db, now }: Games, { gameId, id, lastId, attempts }: Batch): Promise<void> {
  const dueAt = backOffEnd(now(), attempts, LONGEST_BACK_OFF_MS);
  await db.outbox.updateMany({ where: { gameId, id: { gte: id, lte: lastId } }, data: { dueAt } });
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
