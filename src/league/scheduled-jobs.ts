import type { AppContext } from "../games/game.js";
import { retryAfter } from "../games/jobs/retries.js";
import { type EndGameFailure, endGames, matchesWithGameToEnd, openGames } from "./matches/refereed-games.js";
import { expireReport } from "./matches/reports.js";
import { MOST_SETTLED_PER_TRANSACTION } from "./matches/results.js";
import { hasStaleRatings, refreshStaleRatings } from "./ratings/rerating.js";
import { advanceSeason, seasonDueAt } from "./season/deadlines.js";
import { inTransactionWithRoundPaired } from "./season/large-rounds.js";
import { enforceOwnDisputeDeadlines } from "./season/organisers-own-matches.js";
import { EXPIRING, inLeagueTransaction, type LeagueTransaction } from "./transactions/league-transaction.js";

export async function leaguesWithJobsDue({ db, now, serves }: AppContext): Promise<number[]> {
  const rows = await db.league.findMany({ where: { dueAt: { lte: now() } }, select: { id: true, guildId: true } });
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

/** Returns false if there is more than one transaction may do. */
async function applyTimeLimits(leagueTx: LeagueTransaction): Promise<boolean> {
  const { tx, league, now } = leagueTx;
  const expired = { leagueId: league.id, expiresAt: { lte: now } };
  await tx.leagueMatch.deleteMany({ where: { ...expired, status: "challenge" } });
  const reports = await tx.leagueMatch.findMany({
    where: { ...expired, status: "reported" },
    orderBy: { id: "asc" },
    take: MOST_SETTLED_PER_TRANSACTION,
  });
  for (const match of reports) await expireReport(leagueTx, match);
  if (reports.length === MOST_SETTLED_PER_TRANSACTION) return false;
  await enforceOwnDisputeDeadlines(leagueTx);
  return advanceSeason(leagueTx);
}

async function isRoundDueUnpaired({ db, now }: AppContext, leagueId: number): Promise<boolean> {
  return (await db.season.count({ where: { leagueId, needsPairing: { not: null }, deadline: { lte: now() } } })) > 0;
}

/** Says whether games have to be opened or ended, or ratings worked out first, in which case the league stays due. */
async function scheduleNextRun(leagueTx: LeagueTransaction, failures: readonly EndGameFailure[]): Promise<boolean> {
  const { tx, league, now } = leagueTx;
  const leagueId = league.id;
  if (await hasStaleRatings(tx, leagueId)) return true;
  const unopened = { leagueId, status: "playing" as const, needsGame: true };
  if (await tx.leagueMatch.findFirst({ where: unopened, select: { id: true } })) return true;
  const toEnd = await matchesWithGameToEnd(tx, league, now);
  if (toEnd.some(({ number }) => !failures.some((each) => each.number === number))) return true;
  const expiring = await tx.leagueMatch.findFirst({
    where: { leagueId, ...EXPIRING },
    orderBy: { expiresAt: "asc" },
  });
  const times = [expiring?.expiresAt, await seasonDueAt(leagueTx)].flatMap((time) => time?.getTime() ?? []);
  await tx.league.update({
    where: { id: leagueId },
    data: { dueAt: times.length > 0 ? new Date(Math.min(...times)) : null },
  });
  return false;
}

/** If a game would not end, this throws its error, but only once everything else is done. */
async function workUntilDone(app: AppContext, leagueId: number): Promise<void> {
  let hasMore = true;
  while (hasMore) {
    const league = await inLeagueTransaction(app, leagueId, async (leagueTx) => leagueTx.league);
    const failures = await endGames(app, league);
    await openGames(app, leagueId);
    await refreshStaleRatings(app, leagueId);
    const work = async (leagueTx: LeagueTransaction): Promise<boolean> =>
      !(await applyTimeLimits(leagueTx)) || scheduleNextRun(leagueTx, failures);
    hasMore = await ((await isRoundDueUnpaired(app, leagueId))
      ? inTransactionWithRoundPaired(app, league, work)
      : inLeagueTransaction(app, leagueId, work));
    if (!hasMore && failures[0]) throw failures[0].error;
  }
}

/** Does whatever the league needs that no person asked for. All of it follows from what is stored, so it can be cut short. */
export async function runScheduledJobs(app: AppContext, leagueId: number): Promise<void> {
  const league = await app.db.league.findUnique({ where: { id: leagueId }, select: { guildId: true } });
  if (!league || !app.serves(league.guildId)) return;
  try {
    await workUntilDone(app, leagueId);
  } catch (error) {
    const { count } = await app.db.league.updateMany({
      where: { id: leagueId },
      data: { dueAt: retryAfter(error, app.now()) },
    });
    // Otherwise the league has just been deleted.
    if (count > 0) throw error;
  }
}
