import { chunks } from "../../engine/basics/lists.js";
import { type LeagueMatch, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { UNSETTLED } from "../matches/outcomes.js";
import { ROWS_PER_INSERT } from "./batch-size.js";
import { reserveMatchNumbers } from "./leagues.js";
import { matchesBetween, matchesInvolving } from "./match-filters.js";

export type NewMatch = Pick<LeagueMatch, "firstId" | "status"> &
  Partial<Pick<LeagueMatch, "secondId" | "seasonId" | "round" | "mission" | "expiresAt">>;

/** Gives the matches the league's next numbers, and returns the first. */
export async function insertMatches(
  db: Transaction,
  leagueId: number,
  matches: readonly NewMatch[],
  playedAt: Date,
): Promise<number> {
  const first = await reserveMatchNumbers(db, leagueId, matches.length);
  const data = matches.map((match, index) => ({ playedAt, ...match, leagueId, number: first + index }));
  for (const batch of chunks(data, ROWS_PER_INSERT)) await db.leagueMatch.createMany({ data: batch });
  return first;
}

export function updateMatch(
  db: Transaction,
  { id }: LeagueMatch,
  changes: Partial<Omit<LeagueMatch, "id" | "leagueId" | "number">>,
): Promise<LeagueMatch> {
  return db.leagueMatch.update({ where: { id }, data: changes });
}

export async function deleteMatch(db: Transaction, id: number): Promise<void> {
  await db.leagueMatch.delete({ where: { id } });
}

export async function deleteMatches(db: Transaction, ids: number[]): Promise<void> {
  await db.leagueMatch.deleteMany({ where: { id: { in: ids } } });
}

/** Gives the first of `missions` to each match that has yet to start, and whose mission is not among them. */
export async function replaceUnlistedMissions(db: Transaction, leagueId: number, missions: string[]): Promise<void> {
  await db.leagueMatch.updateMany({
    where: {
      leagueId,
      mission: { notIn: missions },
      OR: [{ status: { in: ["challenge", "preview"] } }, { needsGame: true }],
    },
    data: { mission: missions[0] },
  });
}

const NUMBERS_PER_STATEMENT = 1000;

/** Puts the member `to` in the place of the member `from` in each of the matches. */
export async function reassignMatches(
  db: Transaction,
  leagueId: number,
  matches: readonly Pick<LeagueMatch, "number">[],
  from: number,
  to: number,
): Promise<void> {
  const moved = (column: string): Prisma.Sql =>
    Prisma.raw(`"${column}" = CASE "${column}" WHEN ${from} THEN ${to} ELSE "${column}" END`);
  for (const batch of chunks(matches, NUMBERS_PER_STATEMENT)) {
    await db.$executeRaw`
      UPDATE "LeagueMatch" SET ${moved("firstId")}, ${moved("secondId")}
      WHERE "leagueId" = ${leagueId} AND "number" IN (${Prisma.raw(batch.map(({ number }) => number).join())})`;
  }
}

export function findMatch(db: Transaction, leagueId: number, number: number): Promise<LeagueMatch | null> {
  return db.leagueMatch.findUnique({ where: { leagueId_number: { leagueId, number } } });
}

export function countMatches(db: Transaction, { id: leagueId }: Pick<League, "id">): Promise<number> {
  return db.leagueMatch.count({ where: { leagueId } });
}

export function findAnyMatchBetween(db: Transaction, a: number, b: number): Promise<LeagueMatch | null> {
  return db.leagueMatch.findFirst({ where: matchesBetween(a, b) });
}

/** Counts the unsettled and finished matches that two members have had outside a season's rounds. */
export function countArrangedMatchesSince(db: Transaction, a: number, b: number, since: Date): Promise<number> {
  return db.leagueMatch.count({
    where: { ...matchesBetween(a, b), round: null, status: { in: [...UNSETTLED, "done"] }, playedAt: { gt: since } },
  });
}

/** The latest result comes first. */
export function findResultsBetweenSince(db: Transaction, a: number, b: number, since: Date): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({
    where: { ...matchesBetween(a, b), status: "done", playedAt: { gt: since } },
    orderBy: { playedAt: "desc" },
  });
}

/** Returns two members' latest match that either finished after `since`, or is void with a result awaiting approval. */
export function findRecentOrPendingResult(
  db: Transaction,
  a: number,
  b: number,
  since: Date,
): Promise<LeagueMatch | null> {
  const recent = { status: "done", playedAt: { gt: since } } as const;
  return db.leagueMatch.findFirst({
    where: { AND: [matchesBetween(a, b), { OR: [recent, { status: "void", correction: { not: null } }] }] },
    orderBy: { playedAt: "desc" },
  });
}

/** Returns a match of two members that has one of these numbers, and a result that stands or awaits approval. */
export function findResultAmongNumbers(
  db: Transaction,
  a: number,
  b: number,
  numbers: number[],
): Promise<LeagueMatch | null> {
  const hasResult = { OR: [{ status: "done" as const }, { correction: { not: null } }] };
  return db.leagueMatch.findFirst({ where: { number: { in: numbers }, AND: [matchesBetween(a, b), hasResult] } });
}

/** Whether any rated result comes after this match in the order of rating. */
export async function hasLaterRatedResult(
  db: Transaction,
  { leagueId, playedAt, number }: LeagueMatch,
): Promise<boolean> {
  const later = await db.leagueMatch.findFirst({
    where: {
      leagueId,
      status: "done",
      isRated: true,
      playedAt: { gte: playedAt },
      OR: [{ playedAt: { gt: playedAt } }, { number: { gt: number } }],
    },
    select: { id: true },
  });
  return later !== null;
}

/** The match history lists unsettled matches, finished ones, and void ones that once had a result. */
function inHistory(leagueId: number, memberId: number | undefined): Prisma.LeagueMatchWhereInput {
  const isListed: Prisma.LeagueMatchWhereInput = {
    OR: [{ status: { in: [...UNSETTLED, "done"] } }, { status: "void", source: { not: null } }],
  };
  return { leagueId, AND: [isListed, memberId === undefined ? {} : matchesInvolving(memberId)] };
}

export function countMatchHistory(db: Transaction, leagueId: number, memberId: number | undefined): Promise<number> {
  return db.leagueMatch.count({ where: inHistory(leagueId, memberId) });
}

/** The latest match comes first. Without `memberId`, it is the whole league's history. */
export function findMatchHistory(
  db: Transaction,
  leagueId: number,
  memberId: number | undefined,
  skip: number,
  take: number,
): Promise<LeagueMatch[]> {
  const where = inHistory(leagueId, memberId);
  return db.leagueMatch.findMany({ where, orderBy: [{ playedAt: "desc" }, { id: "desc" }], skip, take });
}
