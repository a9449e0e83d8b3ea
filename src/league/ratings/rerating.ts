import type { AppContext } from "../../games/app-context.js";
import type { LeagueMatch, Member } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { parseLeague } from "../league.js";
import { MOST_MATCHES_ON_MAIN_THREAD, matchLogTask } from "../match-log/worker-tasks.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { bumpLogVersion, findLeagueIfRatingsStale, markRatingsFresh, updateLeague } from "../storage/leagues.js";
import { readRatedLog } from "../storage/match-log.js";
import { hasLaterRatedResult } from "../storage/matches.js";
import { findMemberRatings, findMembersById, setForMembers } from "../storage/members.js";
import { runQueued } from "../transactions/change-queue.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { type Rating, rateMatch, ratingSchema } from "./glicko.js";
import { asRated, type RecomputedRatings, recomputeRatings } from "./recompute.js";

export function parseRating(saved: string | null): Rating | undefined {
  return saved === null ? undefined : ratingSchema.parse(JSON.parse(saved));
}

export const recomputeRatingsInPool = matchLogTask(
  recomputeRatings,
  new URL("./recompute.js", import.meta.url),
  ({ log }) => log.matches,
);

function saveChangedRatings(
  tx: Transaction,
  members: readonly Pick<Member, "id" | "rating">[],
  ratings: Map<number, Rating>,
): Promise<void> {
  const changed = members.flatMap(({ id, rating: before }) => {
    const rating = ratings.has(id) ? JSON.stringify(ratings.get(id)) : null;
    return rating === before ? [] : [[id, rating] as const];
  });
  return setForMembers(tx, "rating", changed);
}

async function saveAllRatings(tx: Transaction, leagueId: number, { ratings }: RecomputedRatings): Promise<void> {
  await saveChangedRatings(tx, await findMemberRatings(tx, leagueId), ratings);
}

/** Recomputes every rating from the log inside the transaction, however long that takes. */
export async function rerateNow({ tx, league: { id } }: LeagueTransaction): Promise<void> {
  const { ratingsFrom: from } = await updateLeague(tx, id, { hasStaleRatings: false });
  await saveAllRatings(tx, id, await recomputeRatings({ log: await readRatedLog(tx, id, { from }) }));
}

/**
 * Recomputes every rating. For a long log it only marks the ratings as stale, and `refreshStaleRatings` recomputes
 * them.
 */
export async function rerate(leagueTx: LeagueTransaction): Promise<void> {
  const { id, matchCount } = await bumpLogVersion(leagueTx.tx, leagueTx.league.id);
  if (matchCount <= MOST_MATCHES_ON_MAIN_THREAD) await rerateNow(leagueTx);
  else await updateLeague(leagueTx.tx, id, { hasStaleRatings: true });
}

/** Recomputes stale ratings outside any transaction, and starts again if a result changes meanwhile. */
export function refreshStaleRatings(app: AppContext, id: number): Promise<void> {
  const { db } = app;
  return runQueued(app, `rate ${id}`, async () => {
    for (let row = await findLeagueIfRatingsStale(db, id); row; row = await findLeagueIfRatingsStale(db, id)) {
      const league = parseLeague(row);
      const recomputed = await recomputeRatingsInPool(
        { log: await readRatedLog(db, id, { from: league.ratingsFrom }) },
        league.guildId,
      );
      await db.$transaction(async (tx) => {
        if (!(await markRatingsFresh(tx, id, league.logVersion))) return;
        await saveAllRatings(tx, id, recomputed);
        await enqueueStandingsUpdate({ tx, league, app, now: app.now() });
      });
    }
  });
}

/** Rates a match that has had no rated result before. If it is the latest, the rest of the log need not be read. */
export async function rateNewResult(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<void> {
  const { tx, league } = leagueTx;
  const [rated] = asRated(match);
  if (!rated || (league.ratingsFrom && match.playedAt <= league.ratingsFrom)) return;
  if (await hasLaterRatedResult(tx, match)) return rerate(leagueTx);
  const members = await findMembersById(tx, [rated.firstId, rated.secondId]);
  const ratings = new Map<number, Rating>();
  for (const { id, rating } of members) {
    const known = parseRating(rating);
    if (known) ratings.set(id, known);
  }
  rateMatch(ratings, rated);
  await saveChangedRatings(tx, members, ratings);
}
