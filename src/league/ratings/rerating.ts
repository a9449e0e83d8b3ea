import type { AppContext } from "../../games/game.js";
import { type LeagueMatch, type League as LeagueRow, type Member, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { parseLeague } from "../league.js";
import { MOST_MATCHES_ON_MAIN_THREAD, matchLogTask } from "../match-log/worker-tasks.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { readMatchLog } from "../storage/match-log.js";
import { setForMembers } from "../storage/members.js";
import { runQueued } from "../transactions/change-queue.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { type Rating, rateMatch, ratingSchema } from "./glicko.js";
import { asRated, RATED_COLUMNS, type RatedLog, type RecomputedRatings, recomputeRatings } from "./recompute.js";

/** After `from`, and up to `until`. */
interface Span {
  readonly from?: Date | null;
  readonly until?: Date | null;
  /** This season's own matches are included, even if they ended later. */
  readonly orOfSeason?: number;
}

export function parseRating(saved: string | null): Rating | undefined {
  return saved === null ? undefined : ratingSchema.parse(JSON.parse(saved));
}

export function readRatedLog(
  db: Transaction,
  leagueId: number,
  { from, until, orOfSeason = 0 }: Span,
): Promise<RatedLog> {
  const conditions = [
    Prisma.sql`"status" = 'done' AND "isRated"`,
    ...(from ? [Prisma.sql`"playedAt" > ${from}`] : []),
    ...(until ? [Prisma.sql`("playedAt" <= ${until} OR "seasonId" = ${orOfSeason})`] : []),
  ];
  return readMatchLog(db, leagueId, RATED_COLUMNS, Prisma.join(conditions, " AND "));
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
  await saveChangedRatings(
    tx,
    await tx.member.findMany({ where: { leagueId }, select: { id: true, rating: true } }),
    ratings,
  );
}

export async function hasStaleRatings(db: Transaction, id: number): Promise<boolean> {
  return (await db.league.count({ where: { id, hasStaleRatings: true } })) > 0;
}

/** Records that a result has changed. Returns the league's row as it then is. */
export function bumpLogVersion({ tx, league }: LeagueTransaction): Promise<LeagueRow> {
  return tx.league.update({ where: { id: league.id }, data: { logVersion: { increment: 1 } } });
}

/** Works out every rating afresh from the log, inside the transaction however long that takes. */
export async function rerateNow({ tx, league: { id } }: LeagueTransaction): Promise<void> {
  const { ratingsFrom: from } = await tx.league.update({ where: { id }, data: { hasStaleRatings: false } });
  await saveAllRatings(tx, id, await recomputeRatings({ log: await readRatedLog(tx, id, { from }) }));
}

/** Works out every rating afresh. For a long log it only marks them as stale, and `refreshStaleRatings` does the rest. */
export async function rerate(leagueTx: LeagueTransaction): Promise<void> {
  const { id, matchCount } = await bumpLogVersion(leagueTx);
  if (matchCount <= MOST_MATCHES_ON_MAIN_THREAD) await rerateNow(leagueTx);
  else await leagueTx.tx.league.update({ where: { id }, data: { hasStaleRatings: true } });
}

/** Rates the log outside any transaction, and again if a result changes meanwhile. */
export function refreshStaleRatings(app: AppContext, id: number): Promise<void> {
  const { db } = app;
  const stale = { id, hasStaleRatings: true };
  const findStale = (): Promise<LeagueRow | null> => db.league.findFirst({ where: stale });
  return runQueued(app, `rate ${id}`, async () => {
    for (let row = await findStale(); row; row = await findStale()) {
      const league = parseLeague(row);
      const recomputed = await recomputeRatingsInPool(
        { log: await readRatedLog(db, id, { from: league.ratingsFrom }) },
        league.guildId,
      );
      await db.$transaction(async (tx) => {
        const where = { ...stale, logVersion: league.logVersion };
        if ((await tx.league.updateMany({ where, data: { hasStaleRatings: false } })).count === 0) return;
        await saveAllRatings(tx, id, recomputed);
        await enqueueStandingsUpdate({ tx, league, app, now: app.now() });
      });
    }
  });
}

/** For a match that has had no rated result before. If it is the latest, the rest of the log need not be read. */
export async function rateNewResult(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<void> {
  const { tx, league } = leagueTx;
  const [rated] = asRated(match);
  if (!rated || (league.ratingsFrom && match.playedAt <= league.ratingsFrom)) return;
  const later = await tx.leagueMatch.findFirst({
    where: {
      leagueId: league.id,
      status: "done",
      isRated: true,
      playedAt: { gte: match.playedAt },
      OR: [{ playedAt: { gt: match.playedAt } }, { number: { gt: match.number } }],
    },
    select: { id: true },
  });
  if (later) return rerate(leagueTx);
  const members = await tx.member.findMany({ where: { id: { in: [rated.firstId, rated.secondId] } } });
  const ratings = new Map<number, Rating>();
  for (const { id, rating } of members) {
    const known = parseRating(rating);
    if (known) ratings.set(id, known);
  }
  rateMatch(ratings, rated);
  await saveChangedRatings(tx, members, ratings);
}
