import type { LeagueMatch, MatchResult, Member, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { UNSETTLED } from "../matches/outcomes.js";
import { IS_UNSETTLED, matchesBetween, matchesInvolving, ROUND_FIRST } from "./match-filters.js";

/** Queries on the matches that are still open: challenges, games being played, reports and disputes. */

/** Matches with a time limit of their own. */
const EXPIRING: Prisma.LeagueMatchWhereInput = {
  status: { in: ["challenge", "reported", "disputed"] },
  expiresAt: { not: null },
};

/** The matches that a member's command can be about. */
export type MatchScope = { readonly memberId: number } & (
  | { readonly kind: "own" | "own unsettled" | "own challenges" | "challenges to accept" }
  | { readonly kind: "reports to answer"; readonly result?: MatchResult }
);

function reportedTo(memberId: number): Prisma.LeagueMatchWhereInput {
  return { ...matchesInvolving(memberId), status: { in: ["reported", "disputed"] }, reporterId: { not: memberId } };
}

function inScope(scope: MatchScope): Prisma.LeagueMatchWhereInput {
  const { memberId } = scope;
  switch (scope.kind) {
    case "own":
      return matchesInvolving(memberId);
    case "own unsettled":
      return { ...matchesInvolving(memberId), ...IS_UNSETTLED };
    case "own challenges":
      return { status: "challenge", ...matchesInvolving(memberId) };
    case "challenges to accept":
      return { status: "challenge", firstId: { not: memberId }, OR: [{ secondId: memberId }, { secondId: null }] };
    case "reports to answer":
      return { ...reportedTo(memberId), result: scope.result };
  }
}

/** Returns at most two of the matches in scope, which is enough to show whether a command is ambiguous. */
export function findCandidateMatches(
  db: Transaction,
  leagueId: number,
  scope: MatchScope,
  { number, opponentId }: { readonly number?: number; readonly opponentId?: number },
): Promise<LeagueMatch[]> {
  const selected = opponentId === undefined ? { number } : matchesInvolving(opponentId);
  return db.leagueMatch.findMany({
    where: { leagueId, AND: [inScope(scope), selected] },
    orderBy: ROUND_FIRST,
    take: 2,
  });
}

/** Returns the challenge between two members, whichever issued it. With no opponent, it returns the member's open one. */
export function findChallenge(db: Transaction, memberId: number, opponentId?: number): Promise<LeagueMatch | null> {
  const players =
    opponentId === undefined ? { firstId: memberId, secondId: null } : matchesBetween(memberId, opponentId);
  return db.leagueMatch.findFirst({ where: { ...players, status: "challenge" } });
}

export function countChallengesIssuedBy(db: Transaction, memberId: number): Promise<number> {
  return db.leagueMatch.count({ where: { firstId: memberId, status: "challenge" } });
}

export async function deleteChallengesOf(db: Transaction, memberId: number): Promise<void> {
  await db.leagueMatch.deleteMany({ where: inScope({ kind: "own challenges", memberId }) });
}

export async function deleteExpiredChallenges(db: Transaction, leagueId: number, now: Date): Promise<void> {
  await db.leagueMatch.deleteMany({ where: { leagueId, expiresAt: { lte: now }, status: "challenge" } });
}

export function findUnsettledMatches(db: Transaction, leagueId: number): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({ where: { leagueId, ...IS_UNSETTLED } });
}

export function findUnsettledMatchBetween(db: Transaction, a: number, b: number): Promise<LeagueMatch | null> {
  return db.leagueMatch.findFirst({ where: { ...matchesBetween(a, b), ...IS_UNSETTLED }, orderBy: ROUND_FIRST });
}

export function findAllUnsettledBetween(db: Transaction, a: number, b: number): Promise<LeagueMatch[]> {
  const where = { ...matchesBetween(a, b), ...IS_UNSETTLED };
  return db.leagueMatch.findMany({ where, orderBy: [ROUND_FIRST, { number: "asc" }] });
}

/** Returns a member's unsettled matches, apart from those with a live game in which they have a seat. */
export function findUnsettledWithoutSeat(db: Transaction, { id, playerId }: Member): Promise<LeagueMatch[]> {
  const isSeated = { status: "live", seats: { some: { playerId } } } as const;
  return db.leagueMatch.findMany({ where: { ...matchesInvolving(id), ...IS_UNSETTLED, NOT: { game: isSeated } } });
}

export function countUnsettledOutsideRounds(db: Transaction, memberId: number): Promise<number> {
  return db.leagueMatch.count({ where: { ...matchesInvolving(memberId), ...IS_UNSETTLED, round: null } });
}

/** Counts the league's challenges, and its unsettled matches that are in no season's round. */
export function countOpenMatchesOutsideRounds(db: Transaction, leagueId: number): Promise<number> {
  return db.leagueMatch.count({ where: { leagueId, status: { in: ["challenge", ...UNSETTLED] }, round: null } });
}

/** Returns the reports that the member can confirm or dispute. */
export function findReportsToAnswer(db: Transaction, memberId: number): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({ where: reportedTo(memberId), orderBy: { number: "asc" } });
}

export function findExpiredReports(db: Transaction, leagueId: number, now: Date, most: number): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({
    where: { leagueId, expiresAt: { lte: now }, status: "reported" },
    orderBy: { id: "asc" },
    take: most,
  });
}

export function findDisputesOutsideRounds(db: Transaction, leagueId: number): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({ where: { leagueId, status: "disputed", round: null }, orderBy: { number: "asc" } });
}

export function findExpiringMatches(db: Transaction, leagueId: number): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({ where: { leagueId, ...EXPIRING } });
}

export async function findNextExpiry(db: Transaction, leagueId: number): Promise<Date | undefined> {
  const next = await db.leagueMatch.findFirst({ where: { leagueId, ...EXPIRING }, orderBy: { expiresAt: "asc" } });
  return next?.expiresAt ?? undefined;
}

/** Returns the challenges to any of one person's member ids, and their opponents' reports, the oldest first. */
export function findChallengesAndReportsTo(
  db: Transaction,
  ids: number[],
  most: number,
): Promise<(Pick<LeagueMatch, "status" | "number"> & { league: Pick<League, "name" | "channelId"> })[]> {
  return db.leagueMatch.findMany({
    where: {
      OR: [
        { secondId: { in: ids }, status: "challenge" },
        { secondId: { in: ids }, status: "reported", reporterId: { notIn: ids } },
        { firstId: { in: ids }, status: "reported", reporterId: { notIn: ids } },
      ],
    },
    orderBy: { id: "asc" },
    take: most,
    select: { status: true, number: true, league: { select: { name: true, channelId: true } } },
  });
}
