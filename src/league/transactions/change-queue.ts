import { setTimeout as sleep } from "node:timers/promises";
import { memoisedWeakly } from "../../engine/basics/memo.js";
import type { AppContext } from "../../games/app-context.js";

/** For each database client, a map from a queue's key to a promise that settles when its last queued task has ended. */
const queuesOf = memoisedWeakly((_: AppContext["db"]) => new Map<string, Promise<unknown>>());

/** Runs the work once all earlier work with the same key has ended. Never call it inside a transaction. */
export async function runQueued<T>({ db }: AppContext, key: string, work: () => Promise<T>): Promise<T> {
  const queues = queuesOf(db);
  const result = (queues.get(key) ?? Promise.resolve()).then(work);
  const end = result.catch(() => undefined);
  queues.set(key, end);
  await end;
  if (queues.get(key) === end) queues.delete(key);
  return result;
}

/** The pause after a slow change, which is long enough for a waiting game action to make its several queries. */
const PAUSE_MS = 50;

/**
 * Runs changes to one league one at a time, so that they wait here rather than in the database. On PostgreSQL each
 * would hold a connection while it waited for the league's row. On SQLite, each query of an unrelated interaction would
 * wait behind another of them.
 */
export function inChangeQueue<T>(app: AppContext, leagueId: number, work: () => Promise<T>): Promise<T> {
  return runQueued(app, `change ${leagueId}`, async () => {
    const began = performance.now();
    try {
      return await work();
    } finally {
      if (performance.now() - began > PAUSE_MS) await sleep(PAUSE_MS);
    }
  });
}

/** Runs one person's reads of whole match logs one at a time, so that a backlog of them holds no copies in memory. */
export function inReadQueue<T>(app: AppContext, ownerId: string, work: () => Promise<T>): Promise<T> {
  return runQueued(app, `read ${ownerId}`, work);
}
