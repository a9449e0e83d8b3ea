import { sum } from "../../engine/basics/lists.js";
import type { AppContext } from "../../games/game.js";
import { markApplied } from "../../games/storage/applied-interactions.js";
import type { Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { hasImportPages, moveImportPages } from "../import/import-pages.js";
import { type League, type LeagueContext, parseLeague } from "../league.js";
import { refreshStaleRatings } from "../ratings/rerating.js";
import { inChangeQueue } from "./change-queue.js";

/** One league inside one transaction, which nobody else can change meanwhile. */
export interface LeagueTransaction {
  readonly tx: Transaction;
  readonly league: League;
  readonly now: Date;
  readonly app: AppContext;
}

/** Matches with a time limit of their own. */
export const EXPIRING: Prisma.LeagueMatchWhereInput = {
  status: { in: ["challenge", "reported", "disputed"] },
  expiresAt: { not: null },
};

/** Adds to every deadline the time that the bot has been down since the league was last looked at. */
async function creditOutages({ tx, league, now, app }: LeagueTransaction): Promise<void> {
  const since = league.creditedUntil.getTime();
  const gaps = app.outages(league.guildId).map(({ from, until }) => Math.max(0, until - Math.max(from, since)));
  if (sum(gaps) === 0) return;
  const later = (moment: Date | null): Date | null => moment && new Date(moment.getTime() + sum(gaps));
  const leagueId = league.id;
  for (const { id, deadline } of await tx.season.findMany({ where: { leagueId, stage: { not: "closed" } } }))
    await tx.season.update({ where: { id }, data: { deadline: later(deadline) } });
  for (const { id, expiresAt } of await tx.leagueMatch.findMany({
    where: { leagueId, ...EXPIRING },
  }))
    await tx.leagueMatch.update({ where: { id }, data: { expiresAt: later(expiresAt) } });
  await tx.league.update({ where: { id: leagueId }, data: { creditedUntil: now } });
}

/**
 * Writing the league's row first makes every other transaction on it wait. It also asks for its chores to be done.
 * An interaction that has been applied before is refused.
 */
export async function lockLeague(app: AppContext, tx: Transaction, id: number): Promise<LeagueTransaction> {
  const now = app.now();
  const league = parseLeague(await tx.league.update({ where: { id }, data: { dueAt: now } }));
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

async function hasLeftRatingsStale({ tx, league: { id, logVersion } }: LeagueTransaction): Promise<boolean> {
  return (await tx.league.count({ where: { id, hasStaleRatings: true, logVersion: { gt: logVersion } } })) > 0;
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
    return [await work(leagueTx), await hasLeftRatingsStale(leagueTx)] as const;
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
