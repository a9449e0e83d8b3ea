import type { Game as GameRow, LeagueMatch, Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { MemberIdentity } from "../members/identity.js";
import { matchesInvolving } from "./match-filters.js";

/** Queries that join a league's matches to the games that Sortie referees for them. */

type GameHealth = Pick<GameRow, "obstacle" | "clock">;

export async function findLeagueIdOfGame(db: Transaction, gameId: string): Promise<number | undefined> {
  return (await db.leagueMatch.findUnique({ where: { gameId }, select: { leagueId: true } }))?.leagueId;
}

/** Throws if the game is no league's. */
export function loadMatchOfGame(db: Transaction, gameId: string): Promise<LeagueMatch> {
  return db.leagueMatch.findUniqueOrThrow({ where: { gameId } });
}

function needingGame(leagueId: number): Prisma.LeagueMatchWhereInput {
  return { leagueId, status: "playing", needsGame: true };
}

export function findNextMatchNeedingGame(db: Transaction, leagueId: number): Promise<LeagueMatch | null> {
  return db.leagueMatch.findFirst({ where: needingGame(leagueId), orderBy: { number: "asc" } });
}

export async function hasMatchNeedingGame(db: Transaction, leagueId: number): Promise<boolean> {
  return (await db.leagueMatch.findFirst({ where: needingGame(leagueId), select: { id: true } })) !== null;
}

/** Returns the settled matches whose game is still live. With `overdueAt`, it adds those past their season's deadline. */
export function findMatchesWithLingeringGame(
  db: Transaction,
  leagueId: number,
  overdueAt?: Date,
): Promise<(LeagueMatch & { game: GameHealth | null })[]> {
  const settled: Prisma.LeagueMatchWhereInput = { status: { in: ["done", "void"] } };
  const overdue: Prisma.LeagueMatchWhereInput = { status: "playing", season: { deadline: { lte: overdueAt } } };
  return db.leagueMatch.findMany({
    where: { leagueId, game: { status: "live" }, OR: overdueAt ? [settled, overdue] : [settled] },
    include: { game: { select: { obstacle: true, clock: true } } },
    orderBy: { number: "asc" },
  });
}

/** Returns the first player's id in each of a member's latest refereed matches, the latest first. */
export async function findFirstPlayersOfLatestGames(
  db: Transaction,
  memberId: number,
  most: number,
): Promise<number[]> {
  const latest = await db.leagueMatch.findMany({
    where: { ...matchesInvolving(memberId), gameId: { not: null } },
    orderBy: { id: "desc" },
    take: most,
    select: { firstId: true },
  });
  return latest.map(({ firstId }) => firstId);
}

export async function findGameOfMatch(
  db: Transaction,
  { gameId }: LeagueMatch,
): Promise<(GameHealth & Pick<GameRow, "status">) | null> {
  if (gameId === null) return null;
  return db.game.findUnique({ where: { id: gameId }, select: { status: true, obstacle: true, clock: true } });
}

/** Whether the match's game has got past set-up, whether or not it has since ended. */
export async function hasBattleBegun(db: Transaction, { gameId }: LeagueMatch): Promise<boolean> {
  return gameId !== null && (await db.snapshot.count({ where: { gameId, turn: { gt: 0 } } })) > 0;
}

/** Whether the match's game is past set-up and still going. */
export async function hasLiveBattle(db: Transaction, { gameId }: LeagueMatch): Promise<boolean> {
  if (gameId === null) return false;
  return (await db.game.count({ where: { id: gameId, status: "live", snapshots: { some: { turn: { gt: 0 } } } } })) > 0;
}

/** Whether a substitute has taken over that seat. With no seat given, any seat counts. */
export async function hasHadSubstitute(
  db: Transaction,
  gameId: string,
  seatIndex: number | undefined,
): Promise<boolean> {
  return (await db.formerSeat.count({ where: { gameId, seatIndex } })) > 0;
}

/** Returns, by seat, the name and Discord id of whoever is playing a match's live game now, who may be a substitute. */
export async function findSeatHolders(db: Transaction, { gameId }: LeagueMatch): Promise<Partial<MemberIdentity>[]> {
  if (gameId === null) return [];
  const seats = await db.seat.findMany({
    where: { gameId, game: { status: "live" } },
    orderBy: { index: "asc" },
    select: { player: { select: { name: true, discordId: true } } },
  });
  return seats.map(({ player }) => player ?? {});
}
