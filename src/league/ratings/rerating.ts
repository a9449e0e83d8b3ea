import type { Games } from "../../games/game.js";
import { type LeagueMatch, type League as LeagueRow, type Member, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { Desk } from "../desk.js";
import { leagueFrom } from "../league.js";
import { readLog } from "../log/reading.js";
import { logTask, SHORT_LOG } from "../log/tasks.js";
import { setForMembers } from "../member-columns.js";
import { refreshStandings } from "../outbox.js";
import { inTurn } from "../turns.js";
import { type Rating, rateMatch, ratingSchema } from "./glicko.js";
import { asRated, RATED_COLUMNS, type RatedLog, type Replayed, replayLog } from "./replay.js";

/** After `from`, and up to `until`. */
interface Span {
  readonly from?: Date | null;
  readonly until?: Date | null;
  /** This season's own matches are included, even if they ended later. */
  readonly orOfSeason?: number;
}

export function loadRating(saved: string | null): Rating | undefined {
  return saved === null ? undefined : ratingSchema.parse(JSON.parse(saved));
}

export function ratedLog(db: Transaction, leagueId: number, { from, until, orOfSeason = 0 }: Span): Promise<RatedLog> {
  const conditions = [
    Prisma.sql`"status" = 'done' AND "isRated"`,
    ...(from ? [Prisma.sql`"playedAt" > ${from}`] : []),
    ...(until ? [Prisma.sql`("playedAt" <= ${until} OR "seasonId" = ${orOfSeason})`] : []),
  ];
  return readLog(db, leagueId, RATED_COLUMNS, Prisma.join(conditions, " AND "));
}

export const replayInPool = logTask(replayLog, new URL("./replay.js", import.meta.url), ({ log }) => log.matches);

function store(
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

async function storeAll(tx: Transaction, leagueId: number, { ratings }: Replayed): Promise<void> {
  await store(tx, await tx.member.findMany({ where: { leagueId }, select: { id: true, rating: true } }), ratings);
}

export async function hasStaleRatings(db: Transaction, id: number): Promise<boolean> {
  return (await db.league.count({ where: { id, hasStaleRatings: true } })) > 0;
}

/** Records that a result has changed. Returns the league's row as it then is. */
export function noteLogChanged({ tx, league }: Desk): Promise<LeagueRow> {
  return tx.league.update({ where: { id: league.id }, data: { logVersion: { increment: 1 } } });
}

/** Works out every rating afresh from the log, inside the transaction however long that takes. */
export async function rerateNow({ tx, league: { id } }: Desk): Promise<void> {
  const { ratingsFrom: from } = await tx.league.update({ where: { id }, data: { hasStaleRatings: false } });
  await storeAll(tx, id, await replayLog({ log: await ratedLog(tx, id, { from }) }));
}

/** Works out every rating afresh. For a long log it only marks them as stale, and `refreshStaleRatings` does the rest. */
export async function rerate(desk: Desk): Promise<void> {
  const { id, matchCount } = await noteLogChanged(desk);
  if (matchCount <= SHORT_LOG) await rerateNow(desk);
  else await desk.tx.league.update({ where: { id }, data: { hasStaleRatings: true } });
}

/** Rates the log outside any transaction, and again if a result changes meanwhile. */
export function refreshStaleRatings(games: Games, id: number): Promise<void> {
  const { db } = games;
  const stale = { id, hasStaleRatings: true };
  const findStale = (): Promise<LeagueRow | null> => db.league.findFirst({ where: stale });
  return inTurn(games, `rate ${id}`, async () => {
    for (let row = await findStale(); row; row = await findStale()) {
      const league = leagueFrom(row);
      const replayed = await replayInPool(
        { log: await ratedLog(db, id, { from: league.ratingsFrom }) },
        league.guildId,
      );
      await db.$transaction(async (tx) => {
        const where = { ...stale, logVersion: league.logVersion };
        if ((await tx.league.updateMany({ where, data: { hasStaleRatings: false } })).count === 0) return;
        await storeAll(tx, id, replayed);
        await refreshStandings({ tx, league, games, now: games.now() });
      });
    }
  });
}

/** For a match that has had no rated result before. If it is the latest, the rest of the log need not be read. */
export async function rateNew(desk: Desk, match: LeagueMatch): Promise<void> {
  const { tx, league } = desk;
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
  if (later) return rerate(desk);
  const members = await tx.member.findMany({ where: { id: { in: [rated.firstId, rated.secondId] } } });
  const ratings = new Map<number, Rating>();
  for (const { id, rating } of members) {
    const known = loadRating(rating);
    if (known) ratings.set(id, known);
  }
  rateMatch(ratings, rated);
  await store(tx, members, ratings);
}
