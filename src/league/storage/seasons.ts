import type { LeagueMatch, Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";

export function findRunningSeason(db: Transaction, { id }: Pick<League, "id">): Promise<Season | null> {
  return db.season.findFirst({ where: { leagueId: id, closedAt: null } });
}

/** Returns the ladder seasons that have ended, and whose medals wait for the matches that were under way. */
export function findFinishingSeasons(db: Transaction, leagueId: number): Promise<Season[]> {
  return db.season.findMany({ where: { leagueId, stage: "open", closedAt: { not: null } }, orderBy: { id: "asc" } });
}

/** Returns the running season and any finishing ones. */
export function findUnclosedSeasons(db: Transaction, leagueId: number): Promise<Season[]> {
  return db.season.findMany({ where: { leagueId, stage: { not: "closed" } } });
}

export async function hasUnclosedSeason(db: Transaction, leagueId: number): Promise<boolean> {
  return (await db.season.count({ where: { leagueId, stage: { not: "closed" } } })) > 0;
}

/** Returns the seasons in which play has begun, and whose medals have yet to be awarded. */
export function findSeasonsInPlay(db: Transaction, leagueId: number): Promise<Season[]> {
  return db.season.findMany({ where: { leagueId, OR: [{ stage: "open" }, { stage: "preview", round: { gt: 1 } }] } });
}

export function findAllSeasons(db: Transaction, leagueId: number): Promise<Season[]> {
  return db.season.findMany({ where: { leagueId }, orderBy: { number: "asc" } });
}

export function findSeasonByNumber(db: Transaction, leagueId: number, number: number): Promise<Season | null> {
  return db.season.findFirst({ where: { leagueId, number } });
}

export async function findSeasonOfMatch(db: Transaction, { seasonId }: LeagueMatch): Promise<Season | null> {
  return seasonId === null ? null : db.season.findUnique({ where: { id: seasonId } });
}

export function reloadSeason(db: Transaction, { id }: Season): Promise<Season> {
  return db.season.findUniqueOrThrow({ where: { id } });
}

export function countSeasons(db: Transaction, leagueId: number): Promise<number> {
  return db.season.count({ where: { leagueId } });
}

/** Whether a round should have opened by now, and has yet to be paired. */
export async function isRoundDueUnpaired(db: Transaction, leagueId: number, now: Date): Promise<boolean> {
  return (await db.season.count({ where: { leagueId, needsPairing: { not: null }, deadline: { lte: now } } })) > 0;
}

type NewSeason = Partial<Omit<Season, "id">> &
  Pick<Season, "leagueId" | "number" | "format" | "rules" | "resetsRatings" | "stage" | "round" | "startedAt">;

export function insertSeason(db: Transaction, season: NewSeason): Promise<Season> {
  return db.season.create({ data: season });
}

/** Returns the season as it is after the change. */
export function updateSeason(
  db: Transaction,
  { id }: Season,
  changes: Partial<Omit<Season, "id" | "leagueId" | "number">>,
): Promise<Season> {
  return db.season.update({ where: { id }, data: changes });
}

export async function setRunningSeasonRules(db: Transaction, leagueId: number, rules: string): Promise<void> {
  await db.season.updateMany({ where: { leagueId, closedAt: null }, data: { rules } });
}
