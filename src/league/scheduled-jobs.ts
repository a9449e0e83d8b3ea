import type { AppContext } from "../games/app-context.js";
import { retryAfter } from "../games/jobs/retries.js";
import { type EndGameFailure, endGames, matchesWithGameToEnd, openGames } from "./matches/refereed-games.js";
import { expireReport } from "./matches/reports.js";
import { MOST_SETTLED_PER_TRANSACTION } from "./matches/results.js";
import { refreshStaleRatings } from "./ratings/rerating.js";
import { advanceSeason, seasonDueAt } from "./season/deadlines.js";
import { inTransactionWithRoundPaired } from "./season/large-rounds.js";
import { enforceOwnDisputeDeadlines } from "./season/organisers-own-matches.js";
import {
  findDueLeagues,
  findGuildIdOfLeague,
  hasStaleRatings,
  postponeLeagueJobs,
  updateLeague,
} from "./storage/leagues.js";
import { hasMatchNeedingGame } from "./storage/match-games.js";
import { deleteExpiredChallenges, findExpiredReports, findNextExpiry } from "./storage/open-matches.js";
import { isRoundDueUnpaired } from "./storage/seasons.js";
import { inLeagueTransaction, type LeagueTransaction } from "./transactions/league-transaction.js";

export async function leaguesWithJobsDue({ db, now, serves }: AppContext): Promise<number[]> {
  const rows = await findDueLeagues(db, now());
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

/** Expires challenges and reports, and advances the season. Returns false if there is more than one transaction may do. */
async function applyTimeLimits(leagueTx: LeagueTransaction): Promise<boolean> {
  const { tx, league, now } = leagueTx;
  await deleteExpiredChallenges(tx, league.id, now);
  const reports = await findExpiredReports(tx, league.id, now, MOST_SETTLED_PER_TRANSACTION);
  for (const match of reports) await expireReport(leagueTx, match);
  if (reports.length === MOST_SETTLED_PER_TRANSACTION) return false;
  await enforceOwnDisputeDeadlines(leagueTx);
  return advanceSeason(leagueTx);
}

/** Sets when the jobs next run. It returns true instead if games must be opened or ended, or ratings recomputed, first. */
async function scheduleNextRun(leagueTx: LeagueTransaction, failures: readonly EndGameFailure[]): Promise<boolean> {
  const { tx, league, now } = leagueTx;
  const leagueId = league.id;
  if (await hasStaleRatings(tx, leagueId)) return true;
  if (await hasMatchNeedingGame(tx, leagueId)) return true;
  const toEnd = await matchesWithGameToEnd(tx, league, now);
  if (toEnd.some(({ number }) => !failures.some((each) => each.number === number))) return true;
  const nextExpiry = await findNextExpiry(tx, leagueId);
  const times = [nextExpiry, await seasonDueAt(leagueTx)].flatMap((time) => time?.getTime() ?? []);
  await updateLeague(tx, leagueId, { dueAt: times.length > 0 ? new Date(Math.min(...times)) : null });
  return false;
}

/** If a game fails to end, this throws its error, but only once everything else is done. */
async function workUntilDone(app: AppContext, leagueId: number): Promise<void> {
  let hasMore = true;
  while (hasMore) {
    const league = await inLeagueTransaction(app, leagueId, async (leagueTx) => leagueTx.league);
    const failures = await endGames(app, league);
    await openGames(app, leagueId);
    await refreshStaleRatings(app, leagueId);
    const work = async (leagueTx: LeagueTransaction): Promise<boolean> =>
      !(await applyTimeLimits(leagueTx)) || scheduleNextRun(leagueTx, failures);
    hasMore = await ((await isRoundDueUnpaired(app.db, leagueId, app.now()))
      ? inTransactionWithRoundPaired(app, league, work)
      : inLeagueTransaction(app, leagueId, work));
    if (!hasMore && failures[0]) throw failures[0].error;
  }
}

/**
 * Runs a league's scheduled jobs: opening and ending games, expiring challenges and reports, and enforcing deadlines.
 * They all follow from stored data, so a run can be interrupted at any point and started again.
 */
export async function runScheduledJobs(app: AppContext, leagueId: number): Promise<void> {
  const guildId = await findGuildIdOfLeague(app.db, leagueId);
  if (guildId === undefined || !app.serves(guildId)) return;
  try {
    await workUntilDone(app, leagueId);
  } catch (error) {
    const stillExists = await postponeLeagueJobs(app.db, leagueId, retryAfter(error, app.now()));
    // An error is expected if the league has just been deleted.
    if (stillExists) throw error;
  }
}
