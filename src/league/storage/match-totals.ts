import type { Prisma, Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { emptyWinDrawLoss, opponentIdOf, verdictFor, type WinDrawLoss } from "../matches/outcomes.js";
import type { Verdict } from "../rules.js";

/** Wins, draws and losses, counted by the database. A map of them has a key for each member with a result. */

async function totalsAmong(db: Transaction, among: Prisma.LeagueMatchWhereInput): Promise<Map<number, WinDrawLoss>> {
  const where = { ...among, status: "done" } as const;
  const totals = new Map<number, WinDrawLoss>();
  function add(id: number, verdict: Verdict, matches: number): void {
    const record = totals.get(id) ?? emptyWinDrawLoss();
    record[verdict] += matches;
    totals.set(id, record);
  }
  const asFirst = await db.leagueMatch.groupBy({ by: ["firstId", "result"], where, _count: true });
  for (const group of asFirst) add(group.firstId, verdictFor(group, group.firstId), group._count);
  if (totals.size === 0) return totals;
  const asSecond = await db.leagueMatch.groupBy({ by: ["secondId", "result"], where, _count: true });
  for (const { secondId, result, _count } of asSecond)
    if (secondId !== null) add(secondId, verdictFor({ firstId: 0, result }, secondId), _count);
  return totals;
}

/** Counts the results of refereed games and players' reports. */
export function totalsInPlayedMatches(db: Transaction, leagueId: number): Promise<Map<number, WinDrawLoss>> {
  return totalsAmong(db, { leagueId, source: { in: ["game", "report"] } });
}

/** Counts the unrated results since the league's ratings were last reset. */
export function totalsInUnratedMatches(
  db: Transaction,
  { id, ratingsFrom }: League,
): Promise<Map<number, WinDrawLoss>> {
  return totalsAmong(db, { leagueId: id, isRated: false, playedAt: { gt: ratingsFrom ?? undefined } });
}

/** A ladder season's matches are those played while it ran, and those that were under way at its end. */
function duringLadderSeason({ id, leagueId, startedAt, closedAt }: Season): Prisma.LeagueMatchWhereInput {
  return { leagueId, OR: [{ playedAt: { gte: startedAt, lte: closedAt ?? undefined } }, { seasonId: id }] };
}

export function ratedTotalsInLadderSeason(db: Transaction, season: Season): Promise<Map<number, WinDrawLoss>> {
  const playedAt = { gte: season.startedAt, gt: season.ratingsFrom ?? undefined };
  return totalsAmong(db, { ...duringLadderSeason(season), isRated: true, playedAt, result: { not: "neither" } });
}

export function unratedTotalsInLadderSeason(db: Transaction, season: Season): Promise<Map<number, WinDrawLoss>> {
  return totalsAmong(db, { ...duringLadderSeason(season), isRated: false });
}

/** Returns a member's record against each opponent, in the order in which they first had a result. Byes are left out. */
export async function totalsByOpponent(db: Transaction, memberId: number): Promise<Map<number, WinDrawLoss>> {
  const groups = [];
  for (const side of [{ firstId: memberId, secondId: { not: null } }, { secondId: memberId }]) {
    const where = { ...side, status: "done" } as const;
    groups.push(
      ...(await db.leagueMatch.groupBy({
        by: ["firstId", "secondId", "result"],
        where,
        _count: true,
        _min: { number: true },
      })),
    );
  }
  const totals = new Map<number, WinDrawLoss>();
  for (const group of groups.sort((a, b) => (a._min.number ?? 0) - (b._min.number ?? 0))) {
    const opponentId = opponentIdOf(group, memberId) ?? memberId;
    const record = totals.get(opponentId) ?? emptyWinDrawLoss();
    record[verdictFor(group, memberId)] += group._count;
    totals.set(opponentId, record);
  }
  return totals;
}
