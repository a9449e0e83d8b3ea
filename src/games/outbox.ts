import { z } from "zod";
import { present } from "../engine/lists.js";
import { loadHappenings } from "../engine/match.js";
import { publicNews } from "../engine/news.js";
import type { Line } from "../engine/report.js";
import type { Transaction } from "../store/database.js";
import { findGame, type Game, type Games } from "./game.js";
import { type Intent, intentSchema } from "./intents.js";
import { backOffEnd, leaseEnd, NEVER } from "./leases.js";
import type { Obstacle } from "./places/venue.js";
import { type Ending, endingOf } from "./record/ending.js";
import { type Sitting, spectatorSitting } from "./sitting.js";

/** Rows that are sent together: any number of entries, then at most one announcement of another kind. */
export interface Batch {
  /** The same on every try. */
  readonly id: number;
  readonly gameId: string;
  readonly attempts: number;
  readonly rows: readonly { readonly intent: Intent; readonly revision: number }[];
  /** Nothing waits behind it. */
  readonly isLast: boolean;
  /** Who has had it by direct message. Absent until any has been tried. */
  readonly directs?: readonly string[];
}

/** What a batch has to say, in public facts only. */
export interface Bulletin {
  /** The game as the batch left it. */
  readonly sitting: Sitting;
  readonly intent: Intent;
  /** One list for each action. */
  readonly entries: readonly (readonly Line[])[];
  /** Only in a game's last post. */
  readonly ending?: Ending;
}

const LONGEST_BACK_OFF_MS = 15 * 60_000;
const SUSPENDED_RETRY_MS = 60 * 60_000;
/** A week of hourly tries. */
const MOST_SUSPENDED_TRIES = 7 * 24;
const MOST_ROWS_MERGED = 20;
const CALLS: readonly Intent["kind"][] = ["lobby", "prompt", "handover", "reached", "moved"];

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
    data: intents.map((intent) => ({ gameId, intent: JSON.stringify(intent), revision, ...timing })),
  });
}

/** Whether the channel has yet to be told who is wanted. */
export async function isCallWaiting({ db }: Games, gameId: string): Promise<boolean> {
  const rows = await db.outbox.findMany({ where: { gameId }, select: { intent: true } });
  return rows.some(({ intent }) => CALLS.includes(intentSchema.parse(JSON.parse(intent)).kind));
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

export async function gamesWithPostDue({ db, now }: Games): Promise<string[]> {
  const rows = await db.outbox.findMany({
    where: { dueAt: { lte: now() } },
    select: { gameId: true },
    distinct: ["gameId"],
  });
  return rows.map(({ gameId }) => gameId);
}

/** Leases the oldest rows of a game. Nothing overtakes them, so nothing is returned while they are leased or waiting. */
export async function claimBatch({ db, now }: Games, gameId: string): Promise<Batch | undefined> {
  const stored = await db.outbox.findMany({ where: { gameId }, orderBy: { id: "asc" }, take: MOST_ROWS_MERGED });
  const waiting = stored.map((row) => ({ ...row, intent: intentSchema.parse(JSON.parse(row.intent)) }));
  const [first] = waiting;
  if (!first || first.dueAt > now()) return undefined;
  const closing = waiting.findIndex(({ intent }) => intent.kind !== "entry");
  const fresh = closing < 0 ? waiting : waiting.slice(0, closing + 1);
  const rows = first.batch === null ? fresh : waiting.filter(({ batch }) => batch === first.batch);
  const { count } = await db.outbox.updateMany({
    where: { id: { in: rows.map(({ id }) => id) }, attempts: first.attempts, batch: first.batch },
    data: {
      batch: first.id,
      attempts: first.attempts + 1,
      isSuspended: false,
      dueAt: leaseEnd(now()),
    },
  });
  if (count === 0) return undefined;
  const directs = first.directs === null ? undefined : z.array(z.string()).parse(JSON.parse(first.directs));
  return { id: first.id, gameId, attempts: first.attempts + 1, rows, isLast: rows.length === waiting.length, directs };
}

export async function noteDirects({ db }: Games, { id }: Batch, reached: readonly string[]): Promise<void> {
  await db.outbox.updateMany({ where: { id }, data: { directs: JSON.stringify(reached) } });
}

export async function bulletinOf(games: Games, { gameId, rows, isLast }: Batch): Promise<Bulletin> {
  const { intent, revision } = present(rows.at(-1), "a row in the batch");
  const game = present(await findGame(games, { gameId }, revision), "the batch's game");
  const told = rows.filter(({ intent: { kind } }) => kind === "entry" || kind === "lobby").map((row) => row.revision);
  const snapshots = await games.db.snapshot.findMany({
    where: { gameId, revision: { in: told } },
    orderBy: { revision: "asc" },
    select: { events: true },
  });
  return {
    sitting: spectatorSitting({ ...game, status: "live" }),
    // Whatever has happened since would make its call to play out of date.
    intent: intent.kind === "reached" && !isLast ? { kind: "entry" } : intent,
    entries: snapshots.map(({ events }) => publicNews(game.match.ruleset, loadHappenings(events))),
    ending: await endingOf(games, game, intent),
  };
}

export async function finishBatch({ db }: Games, { gameId, id }: Batch): Promise<void> {
  await db.outbox.deleteMany({ where: { gameId, batch: id } });
}

export async function postponeBatch({ db, now }: Games, { gameId, id, attempts }: Batch): Promise<void> {
  const dueAt = backOffEnd(now(), attempts, LONGEST_BACK_OFF_MS);
  await db.outbox.updateMany({ where: { gameId, batch: id }, data: { dueAt } });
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
