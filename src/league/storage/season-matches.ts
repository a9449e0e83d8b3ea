import type { LeagueMatch, Prisma, Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { IS_UNSETTLED, matchesBetween, matchesInvolving } from "./match-filters.js";

/** Matches that have a report or a battle, so that somebody may have something to lose. */
const UNDER_WAY: Prisma.LeagueMatchWhereInput = {
  OR: [
    { status: { in: ["reported", "disputed"] } },
    { status: "playing", game: { snapshots: { some: { turn: { gt: 0 } } } } },
  ],
};

/** Returns the matches of the season's current round. */
export function findRoundMatches(db: Transaction, { id, round }: Season): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({ where: { seasonId: id, round }, orderBy: { number: "asc" } });
}

export function findUnsettledInSeason(db: Transaction, { id }: Season): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({ where: { seasonId: id, ...IS_UNSETTLED }, orderBy: { number: "asc" } });
}

export function findMatchUnderWay(db: Transaction, seasonId: number, memberId: number): Promise<LeagueMatch | null> {
  return db.leagueMatch.findFirst({ where: { seasonId, AND: [matchesInvolving(memberId), UNDER_WAY] } });
}

function unplayedInRound(memberId: number): Prisma.LeagueMatchWhereInput {
  return { ...matchesInvolving(memberId), status: "playing", round: { not: null } };
}

export function findUnplayedRoundMatch(db: Transaction, memberId: number): Promise<LeagueMatch | null> {
  return db.leagueMatch.findFirst({ where: unplayedInRound(memberId) });
}

export function findAllUnplayedRoundMatches(db: Transaction, memberId: number): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({ where: unplayedInRound(memberId) });
}

/** Whether an opened round of the same season has had this pairing, or has given this player a bye. */
export async function isRepeatInSeason(
  db: Transaction,
  { seasonId, firstId, secondId }: LeagueMatch,
): Promise<boolean> {
  const players = secondId === null ? { firstId, secondId } : matchesBetween(firstId, secondId);
  return (await db.leagueMatch.count({ where: { seasonId, status: { not: "preview" }, ...players } })) > 0;
}

/** Whether the league has had a rated match outside this season since it closed. */
export async function hasRatedMatchAfterSeason(db: Transaction, { id, leagueId, closedAt }: Season): Promise<boolean> {
  if (!closedAt) return false;
  const outside = [{ seasonId: null }, { seasonId: { not: id } }];
  const where = { leagueId, isRated: true, playedAt: { gt: closedAt }, OR: outside };
  return (await db.leagueMatch.findFirst({ where, select: { id: true } })) !== null;
}

/** Turns the previewed round's byes into wins, and its pairings into matches that are being played. */
export async function openPreviewedMatches(
  db: Transaction,
  seasonId: number,
  needsGame: boolean,
  now: Date,
): Promise<void> {
  const where = { seasonId, status: "preview" } as const;
  const bye = { status: "done", result: "first", source: "bye", mission: null, playedAt: now } as const;
  await db.leagueMatch.updateMany({ where: { ...where, secondId: null }, data: bye });
  await db.leagueMatch.updateMany({ where, data: { status: "playing", source: null, needsGame, playedAt: now } });
}

export async function deletePreviewedMatches(db: Transaction, seasonId: number): Promise<void> {
  await db.leagueMatch.deleteMany({ where: { seasonId, status: "preview" } });
}

/** Voids all of the season's unsettled matches, and deletes any pending change to one of them. */
export async function voidUnsettledInSeason(db: Transaction, seasonId: number, now: Date): Promise<void> {
  const where = { seasonId, ...IS_UNSETTLED };
  await db.pendingChange.deleteMany({ where: { match: where } });
  await db.leagueMatch.updateMany({
    where,
    data: {
      result: null,
      source: null,
      isRated: false,
      status: "void",
      playedAt: now,
      needsGame: false,
      expiresAt: null,
    },
  });
}

/** Gives the season each match of its league that is under way and belongs to no season. Returns how many there were. */
export async function assignMatchesUnderWay(db: Transaction, { id, leagueId }: Season): Promise<number> {
  const where = { leagueId, seasonId: null, ...UNDER_WAY };
  return (await db.leagueMatch.updateMany({ where, data: { seasonId: id } })).count;
}
