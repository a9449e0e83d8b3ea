import { retryAfter } from "../games/background/leases.js";
import type { Games } from "../games/game.js";
import { endGames, matchesWithGameToEnd, openGames, type Unended } from "./bot-games.js";
import { atDeskQuietly, type Desk, EXPIRING } from "./desk.js";
import { SETTLED_AT_ONCE } from "./matches.js";
import { hasStaleRatings, refreshStaleRatings } from "./ratings/rerating.js";
import { expireReport } from "./reports.js";
import { moveSeasonOn, seasonDueAt } from "./season/deadlines.js";
import { atDeskWithRoundPaired } from "./season/large-rounds.js";
import { watchOwnDisputes } from "./season/own-matches.js";

export async function leaguesWithChoresDue({ db, now, serves }: Games): Promise<number[]> {
  const rows = await db.league.findMany({ where: { dueAt: { lte: now() } }, select: { id: true, guildId: true } });
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

/** Returns false if there is more than one transaction may do. */
async function applyTimeLimits(desk: Desk): Promise<boolean> {
  const { tx, league, now } = desk;
  const expired = { leagueId: league.id, expiresAt: { lte: now } };
  await tx.leagueMatch.deleteMany({ where: { ...expired, status: "challenge" } });
  const reports = await tx.leagueMatch.findMany({
    where: { ...expired, status: "reported" },
    orderBy: { id: "asc" },
    take: SETTLED_AT_ONCE,
  });
  for (const match of reports) await expireReport(desk, match);
  if (reports.length === SETTLED_AT_ONCE) return false;
  await watchOwnDisputes(desk);
  return moveSeasonOn(desk);
}

async function isRoundDueUnpaired({ db, now }: Games, leagueId: number): Promise<boolean> {
  return (await db.season.count({ where: { leagueId, needsPairing: { not: null }, deadline: { lte: now() } } })) > 0;
}

/** Says whether games have to be opened or ended, or ratings worked out first, in which case the league stays due. */
async function schedule(desk: Desk, unended: readonly Unended[]): Promise<boolean> {
  const { tx, league, now } = desk;
  const leagueId = league.id;
  if (await hasStaleRatings(tx, leagueId)) return true;
  const unopened = { leagueId, status: "playing" as const, needsGame: true };
  if (await tx.leagueMatch.findFirst({ where: unopened, select: { id: true } })) return true;
  const toEnd = await matchesWithGameToEnd(tx, league, now);
  if (toEnd.some(({ number }) => !unended.some((each) => each.number === number))) return true;
  const expiring = await tx.leagueMatch.findFirst({
    where: { leagueId, ...EXPIRING },
    orderBy: { expiresAt: "asc" },
  });
  const times = [expiring?.expiresAt, await seasonDueAt(desk)].flatMap((time) => time?.getTime() ?? []);
  await tx.league.update({
    where: { id: leagueId },
    data: { dueAt: times.length > 0 ? new Date(Math.min(...times)) : null },
  });
  return false;
}

/** If a game would not end, this throws its error, but only once everything else is done. */
async function workUntilDone(games: Games, leagueId: number): Promise<void> {
  let hasMore = true;
  while (hasMore) {
    const league = await atDeskQuietly(games, leagueId, async (desk) => desk.league);
    const unended = await endGames(games, league);
    await openGames(games, leagueId);
    await refreshStaleRatings(games, leagueId);
    const work = async (desk: Desk): Promise<boolean> => !(await applyTimeLimits(desk)) || schedule(desk, unended);
    hasMore = await ((await isRoundDueUnpaired(games, leagueId))
      ? atDeskWithRoundPaired(games, league, work)
      : atDeskQuietly(games, leagueId, work));
    if (!hasMore && unended[0]) throw unended[0].error;
  }
}

/** Does whatever the league needs that no person asked for. All of it follows from what is stored, so it can be cut short. */
export async function doChores(games: Games, leagueId: number): Promise<void> {
  const league = await games.db.league.findUnique({ where: { id: leagueId }, select: { guildId: true } });
  if (!league || !games.serves(league.guildId)) return;
  try {
    await workUntilDone(games, leagueId);
  } catch (error) {
    const { count } = await games.db.league.updateMany({
      where: { id: leagueId },
      data: { dueAt: retryAfter(error, games.now()) },
    });
    // Otherwise the league has just been deleted.
    if (count > 0) throw error;
  }
}
