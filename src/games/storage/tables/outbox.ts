import { randomInt } from "node:crypto";
import { type Outbox, Prisma } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import { backOffMs } from "../../../time/back-off.js";
import { HOUR } from "../../../time/durations.js";
import type { AppContext } from "../../app-context.js";
import { FIRST_BACK_OFF_MS } from "../../jobs/retries.js";
import type { LocationRow } from "../../locations/location.js";

/**
 * The `Outbox` table of posts that wait to be sent, for games and leagues alike. The queries that every action makes
 * are raw SQL, which takes a third of the time of Prisma's query builder.
 */

/** The game or league that a post belongs to. Each owner's posts go out in order. */
export type OutboxOwner = { readonly gameId: string } | { readonly leagueId: number };

/** A row, with the server that its owner is in. */
export type OutboxRow = Outbox & { readonly guildId: string };

/** A lease on the rows that make one post. */
export interface OutboxClaim<Row extends OutboxRow = OutboxRow> {
  readonly owner: OutboxOwner;
  /** The id of the claim's first row, which is the same on every try. */
  readonly id: number;
  readonly lastId: number;
  readonly attempts: number;
  readonly rows: readonly Row[];
  /** No other row waits behind the claim. */
  readonly isLast: boolean;
}

const LEASE_MS = 30_000;
const LONGEST_BACK_OFF_MS = 15 * 60_000;
/** A week of hourly tries. */
const MOST_REFUSED_TRIES = 7 * 24;
const NEVER = new Date("9999-01-01");

function ownerSql(owner: OutboxOwner): { column: Prisma.Sql; id: string | number } {
  return "gameId" in owner
    ? { column: Prisma.raw('"gameId"'), id: owner.gameId }
    : { column: Prisma.raw('"leagueId"'), id: owner.leagueId };
}

function backOffEnd(now: Date, attempts: number, firstMs: number, longestMs: number): Date {
  return new Date(now.getTime() + backOffMs(attempts, firstMs, longestMs));
}

/** Makes the owner's suspended rows due, and returns whether there were any. */
export async function wakeOutbox(transaction: Transaction, now: Date, owner: OutboxOwner): Promise<boolean> {
  const { column, id } = ownerSql(owner);
  const woken = await transaction.$executeRaw`
    UPDATE "Outbox" SET "isSuspended" = FALSE, "dueAt" = ${now} WHERE ${column} = ${id} AND "isSuspended"`;
  return woken > 0;
}

export async function hasSuspendedRows(transaction: Transaction, owner: OutboxOwner): Promise<boolean> {
  const { column, id } = ownerSql(owner);
  const rows = await transaction.$queryRaw<unknown[]>`
    SELECT "id" FROM "Outbox" WHERE ${column} = ${id} AND "isSuspended" LIMIT 1`;
  return rows.length > 0;
}

/** The new rows wait with any that are suspended, unless `wakes` makes those due. */
export async function addOutboxRows(
  transaction: Transaction,
  now: Date,
  owner: OutboxOwner,
  outboxItems: readonly object[],
  { revision = 0, wakes = false } = {},
): Promise<void> {
  if (wakes) await wakeOutbox(transaction, now, owner);
  if (outboxItems.length === 0) return;
  // A row that was due behind a suspended one would be found by every sweep.
  const ahead = wakes ? null : await transaction.outbox.findFirst({ where: { ...owner, isSuspended: true } });
  const { column, id } = ownerSql(owner);
  const rows = outboxItems.map(
    (intent) =>
      Prisma.sql`(${id}, ${JSON.stringify(intent)}, ${revision}, ${now}, ${ahead?.dueAt ?? now}, ${ahead !== null})`,
  );
  await transaction.$executeRaw`
    INSERT INTO "Outbox" (${column}, "intent", "revision", "createdAt", "dueAt", "isSuspended") VALUES ${Prisma.join(rows)}`;
}

export async function ownersWithPostDue({
  db,
  now,
  serves,
}: AppContext): Promise<{ games: string[]; leagues: number[] }> {
  const due = await db.$queryRaw<Pick<OutboxRow, "gameId" | "leagueId" | "guildId">[]>`
    SELECT o."gameId", o."leagueId", coalesce(g."guildId", l."guildId") AS "guildId"
    FROM "Outbox" o LEFT JOIN "Game" g ON g."id" = o."gameId" LEFT JOIN "League" l ON l."id" = o."leagueId"
    WHERE o."dueAt" <= ${now()} ORDER BY o."dueAt", o."id"`;
  const served = due.filter(({ guildId }) => serves(guildId));
  return {
    games: [...new Set(served.flatMap(({ gameId }) => gameId ?? []))],
    leagues: [...new Set(served.flatMap(({ leagueId }) => leagueId ?? []))],
  };
}

/**
 * Leases the first `count` of an owner's oldest rows, or on a retry the same rows as before. It writes only to the
 * first row, so that only one of two processes succeeds. No later row may overtake them, so it returns undefined while
 * they are leased or backing off. It also skips another process's servers, as only that process hears about their
 * channels.
 */
export async function claimOutboxRows<Row extends OutboxRow>(
  { db, now, serves }: AppContext,
  owner: OutboxOwner,
  waiting: readonly Row[],
  count: number,
): Promise<OutboxClaim<Row> | undefined> {
  const [first, ...later] = waiting;
  if (!first || first.dueAt > now() || !serves(first.guildId)) return undefined;
  const lastId = first.lastId ?? (waiting.slice(0, count).at(-1) ?? first).id;
  const attempts = first.attempts + 1;
  const leaseEnd = new Date(now().getTime() + LEASE_MS);
  // Until a row has been claimed, a league can add results to its item, so the `intent` column is read again.
  const [claimed] = await db.$queryRaw<Pick<Outbox, "intent">[]>`
    UPDATE "Outbox" SET "lastId" = ${lastId}, "attempts" = ${attempts}, "isSuspended" = FALSE, "dueAt" = ${leaseEnd}
    WHERE "id" = ${first.id} AND "attempts" = ${first.attempts} RETURNING "intent"`;
  if (!claimed) return undefined;
  const rows = [{ ...first, ...claimed }, ...later.filter(({ id }) => id <= lastId)];
  return { owner, id: first.id, lastId, attempts, rows, isLast: rows.length === waiting.length };
}

export async function finishClaim({ db }: AppContext, { owner, id: firstId, lastId }: OutboxClaim): Promise<void> {
  const { column, id } = ownerSql(owner);
  await db.$executeRaw`DELETE FROM "Outbox" WHERE ${column} = ${id} AND "id" BETWEEN ${firstId} AND ${lastId}`;
}

/** Backs a claim off after a failure that may pass by itself. */
export async function postponeClaim(
  { db, now }: AppContext,
  { owner, id, lastId, attempts }: OutboxClaim,
): Promise<void> {
  const dueAt = backOffEnd(now(), attempts, FIRST_BACK_OFF_MS, LONGEST_BACK_OFF_MS);
  await db.outbox.updateMany({ where: { ...owner, id: { gte: id, lte: lastId } }, data: { dueAt } });
}

/**
 * Suspends all of an owner's rows when its channel refuses posts. They are retried at most an hour apart, and in the
 * end only when woken, because Discord bans a bot that keeps being refused. Nothing is suspended if the owner has left
 * that channel.
 */
export async function suspendOutbox(
  { db, now }: AppContext,
  { owner, attempts }: OutboxClaim,
  channelId: string,
  retry: "soon" | "hourly" | "never",
): Promise<void> {
  const isHopeless = retry === "never" || attempts >= MOST_REFUSED_TRIES;
  const dueAt = isHopeless ? NEVER : backOffEnd(now(), attempts, retry === "soon" ? FIRST_BACK_OFF_MS : HOUR, HOUR);
  const where = { ...owner, OR: [{ game: { channelId } }, { league: { channelId } }] };
  await db.outbox.updateMany({ where, data: { isSuspended: true, dueAt } });
}

/**
 * Skips ahead in a restored outbox's ids. A post's nonce comes from its id, and Discord drops a post whose nonce it has
 * just seen.
 */
export async function skipOutboxIds(copy: Database): Promise<void> {
  await copy.$executeRaw`UPDATE sqlite_sequence SET seq = seq + ${randomInt(1000, 1_000_000)} WHERE name = 'Outbox'`;
}

/** A game's row, with the game's version and location, and the saved `events` of the row's revision. */
export type GameOutboxRow = OutboxRow & LocationRow & { gameId: string; version: number; events: string | null };

export function oldestOutboxRowsOf(db: Database, gameId: string, most: number): Promise<GameOutboxRow[]> {
  return db.$queryRaw<GameOutboxRow[]>`
    SELECT o.*, n."events", g."version",
      g."guildId", g."channelId", g."parentId", g."needsThread", g."starterId", g."obstacle"
    FROM "Outbox" o
    JOIN "Game" g ON g."id" = o."gameId"
    LEFT JOIN "Snapshot" n ON n."gameId" = o."gameId" AND n."revision" = o."revision"
    WHERE o."gameId" = ${gameId} ORDER BY o."id" LIMIT ${most}`;
}

/** Returns the JSON of each item that waits in a game's outbox. */
export async function savedOutboxItemsOf(db: Database, gameId: string): Promise<string[]> {
  const rows = await db.outbox.findMany({ where: { gameId }, select: { intent: true } });
  return rows.map(({ intent }) => intent);
}

export async function deleteOutboxOf(transaction: Transaction, gameId: string): Promise<void> {
  await transaction.outbox.deleteMany({ where: { gameId } });
}

/** Deletes a game's rows if the game has ended in that channel. */
export async function deleteOutboxIfEndedIn(db: Database, gameId: string, channelId: string): Promise<void> {
  await db.outbox.deleteMany({ where: { gameId, game: { channelId, status: { not: "live" } } } });
}

/** Records that none of a game's waiting posts has reached anybody by direct message, so that they ping instead. */
export async function forgetDirectsDelivered(db: Database, gameId: string): Promise<void> {
  await db.outbox.updateMany({ where: { gameId, directs: { not: null } }, data: { directs: "[]" } });
}

export async function saveDirectsDelivered(
  { db }: AppContext,
  { id }: OutboxClaim,
  reached: readonly string[],
): Promise<void> {
  await db.outbox.updateMany({ where: { id }, data: { directs: JSON.stringify(reached) } });
}
