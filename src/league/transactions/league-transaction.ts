import { sum } from "../../engine/basics/lists.js";
import type { AppContext } from "../../games/app-context.js";
import { markApplied } from "../../games/storage/tables/applied-interactions.js";
import type { Transaction } from "../../store/database.js";
import { moveImportPages } from "../import/import-pages.js";
import { type League, type LeagueContext, parseLeague } from "../league.js";
import { refreshStaleRatings } from "../ratings/rerating.js";
import { hasImportPages } from "../storage/imports.js";
import { hasStaleRatingsSince, updateLeague } from "../storage/leagues.js";
import { updateMatch } from "../storage/matches.js";
import { findExpiringMatches } from "../storage/open-matches.js";
import { findUnclosedSeasons, updateSeason } from "../storage/seasons.js";
import { inChangeQueue } from "./change-queue.js";

/** An open transaction that holds the lock on one league, with the league's row as it was when the lock was taken. */
export interface LeagueTransaction {
  readonly tx: Transaction;
  readonly league: League;
  readonly now: Date;
  readonly app: AppContext;
}

/** Extends every deadline by the time that the bot has been down since outages were last credited to the league. */
async function creditOutages({ tx, league, now, app }: LeagueTransaction): Promise<void> {
  const since = league.creditedUntil.getTime();
  const gaps = app.outages(league.guildId).map(({ from, until }) => Math.max(0, until - Math.max(from, since)));
  if (sum(gaps) === 0) return;
  const later = (moment: Date | null): Date | null => moment && new Date(moment.getTime() + sum(gaps));
  const leagueId = league.id;
  for (const season of await findUnclosedSeasons(tx, leagueId))
    await updateSeason(tx, season, { deadline: later(season.deadline) });
  for (const match of await findExpiringMatches(tx, leagueId))
    await updateMatch(tx, match, { expiresAt: later(match.expiresAt) });
  await updateLeague(tx, leagueId, { creditedUntil: now });
}

/**
 * Locks the league by writing its row, which makes every other transaction on it wait. The same write makes its
 * scheduled jobs due. An interaction that has been applied before is refused.
 */
export async function lockLeague(app: AppContext, tx: Transaction, id: number): Promise<LeagueTransaction> {
  const now = app.now();
  const league = parseLeague(await updateLeague(tx, id, { dueAt: now }));
  const leagueTx = { tx, now, league, app };
  await markApplied(app, tx);
  await creditOutages(leagueTx);
  return leagueTx;
}

/** Opens a transaction and locks the league. The caller must already be running in the league's change queue. */
export function runLeagueTransaction<T>(
  app: AppContext,
  id: number,
  work: (leagueTx: LeagueTransaction) => Promise<T>,
): Promise<T> {
  return app.db.$transaction(async (tx) => work(await lockLeague(app, tx, id)));
}

async function finishImport(app: AppContext, id: number): Promise<void> {
  while (await hasImportPages(app.db, id)) await runLeagueTransaction(app, id, moveImportPages);
}

/** Runs the work in the league's change queue, after finishing any import that is only partly in its match log. */
export function afterPendingImport<T>(app: AppContext, id: number, work: () => Promise<T>): Promise<T> {
  return inChangeQueue(app, id, async () => {
    await finishImport(app, id);
    return work();
  });
}

/** Queues a locked transaction without starting any posts or jobs afterwards, which suits the scheduled jobs. */
export function inLeagueTransaction<T>(
  app: AppContext,
  id: number,
  work: (leagueTx: LeagueTransaction) => Promise<T>,
): Promise<T> {
  return afterPendingImport(app, id, () => runLeagueTransaction(app, id, work));
}

/** Returns a context in which `changeLeague` joins this transaction. Code that is given it must not use `app.db`. */
export function contextWithin(leagueTx: LeagueTransaction): LeagueContext {
  return { app: leagueTx.app, leagueTx, onLeagueChanged: () => undefined };
}

/** Runs a person's change to a league in a locked transaction, and then starts the league's posts and scheduled jobs. */
export async function changeLeague<T>(
  context: LeagueContext,
  { id }: Pick<League, "id">,
  work: (leagueTx: LeagueTransaction) => Promise<T>,
): Promise<T> {
  if (context.leagueTx) return work(context.leagueTx);
  const { app } = context;
  const [result, isRerated] = await inLeagueTransaction(app, id, async (leagueTx) => {
    return [await work(leagueTx), await hasStaleRatingsSince(leagueTx.tx, id, leagueTx.league.logVersion)] as const;
  });
  try {
    // The import and the ratings are finished before returning, because the reply says that they have been.
    if (isRerated) {
      await inChangeQueue(app, id, () => finishImport(app, id));
      await refreshStaleRatings(app, id);
    }
  } finally {
    context.onLeagueChanged(id);
  }
  return result;
}
