import { sum } from "../../engine/basics/lists.js";
import type { AppContext } from "../../games/game.js";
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

/** One league inside one transaction, which nobody else can change meanwhile. */
export interface LeagueTransaction {
  readonly tx: Transaction;
  readonly league: League;
  readonly now: Date;
  readonly app: AppContext;
}

/** Adds to every deadline the time that the bot has been down since the league was last looked at. */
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
 * Writing the league's row first makes every other transaction on it wait. It also asks for its chores to be done.
 * An interaction that has been applied before is refused.
 */
export async function lockLeague(app: AppContext, tx: Transaction, id: number): Promise<LeagueTransaction> {
  const now = app.now();
  const league = parseLeague(await updateLeague(tx, id, { dueAt: now }));
  const leagueTx = { tx, now, league, app };
  await markApplied(app, tx);
  await creditOutages(leagueTx);
  return leagueTx;
}

/** For a caller that has the league's turn. */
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

/** Takes the league's turn, and first finishes any import that is partly in its log. */
export function afterPendingImport<T>(app: AppContext, id: number, work: () => Promise<T>): Promise<T> {
  return inChangeQueue(app, id, async () => {
    await finishImport(app, id);
    return work();
  });
}

export function inLeagueTransaction<T>(
  app: AppContext,
  id: number,
  work: (leagueTx: LeagueTransaction) => Promise<T>,
): Promise<T> {
  return afterPendingImport(app, id, () => runLeagueTransaction(app, id, work));
}

/** Lets a function that calls `atDesk` run as part of this transaction. It must use the database only through that. */
export function contextWithin(leagueTx: LeagueTransaction): LeagueContext {
  return { app: leagueTx.app, leagueTx, onLeagueChanged: () => undefined };
}

/** The one way for a person to change a league. */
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
    // The reply says that the matches are in, and that the ratings have been worked out again.
    if (isRerated) {
      await inChangeQueue(app, id, () => finishImport(app, id));
      await refreshStaleRatings(app, id);
    }
  } finally {
    context.onLeagueChanged(id);
  }
  return result;
}
