import { Refusal } from "../../engine/basics/refusal.js";
import { type LeagueMatch, Prisma, type Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { unpackMatchLog } from "../match-log/packed.js";
import { roundsToMeetAll } from "../pairing/round-robin.js";
import { roundsToLeaveOneUnbeaten } from "../pairing/swiss.js";
import { parseLeagueRules } from "../rules.js";
import { readMatchLog } from "../storage/match-log.js";
import type { SeasonLog } from "./placings.js";

export function runningSeason(db: Transaction, { id }: League): Promise<Season | null> {
  return db.season.findFirst({ where: { leagueId: id, closedAt: null } });
}

export async function requireSeason(db: Transaction, league: League): Promise<Season> {
  const season = await runningSeason(db, league);
  if (!season) throw new Refusal(`${league.name} has no season running. Begin one with /league start.`);
  return season;
}

/** Those who left before any round had them in it. They keep their seed until the next opens, in case they come back. */
function nonStarters(seasonId: number): Prisma.EntrantWhereInput {
  const none = { seasonId, status: { not: "preview" } } as const;
  return { seasonId, isDropped: true, member: { asFirst: { none }, asSecond: { none } } };
}

export async function forgetNonStarters(db: Transaction, { id }: Season): Promise<void> {
  await db.entrant.deleteMany({ where: nonStarters(id) });
}

function entrantsOf({ id, stage }: Season): Prisma.EntrantWhereInput {
  return { seasonId: id, NOT: stage === "preview" ? nonStarters(id) : undefined };
}

const SEASON_COLUMNS = ["firstId", "secondId", "round", "status", "result", "source", "isRated"] as const;

export async function seasonLogOf(db: Transaction, season: Season): Promise<SeasonLog> {
  const seasonId = season.id;
  const { _min, _max } = await db.leagueMatch.aggregate({
    where: { seasonId },
    _min: { number: true },
    _max: { number: true },
  });
  const numbers = { first: _min.number ?? 1, last: _max.number ?? 0 };
  const opened = Prisma.sql`"seasonId" = ${seasonId} AND "status" <> 'preview'`;
  return {
    season,
    rules: parseLeagueRules(season.rules),
    entrants: await db.entrant.findMany({ where: entrantsOf(season), orderBy: { seed: "asc" } }),
    matches: await unpackMatchLog(await readMatchLog(db, season.leagueId, SEASON_COLUMNS, opened, numbers)),
  };
}

/** Those of the present round. */
export function matchesOfRound(db: Transaction, { id, round }: Season): Promise<LeagueMatch[]> {
  return db.leagueMatch.findMany({ where: { seasonId: id, round }, orderBy: { number: "asc" } });
}

export function swissRounds({ rounds }: Pick<Season, "rounds">, entrants: number): number {
  return rounds ?? roundsToLeaveOneUnbeaten(entrants);
}

const KNOCK_OUT_ROUNDS = ["Final", "Semi-final round", "Quarter-final round", "Last 16", "Last 32"];

/** "Round 2 of 4", "Semi-final round". */
export async function roundTitle(db: Transaction, season: Season): Promise<string> {
  const { round, firstKnockOutRound, cut, format } = season;
  if (firstKnockOutRound !== null)
    return KNOCK_OUT_ROUNDS[Math.log2(cut ?? 2) - 1 - (round - firstKnockOutRound)] ?? "Knock-out";
  const entrants = await db.entrant.count({ where: entrantsOf(season) });
  const rounds = format === "swiss" ? swissRounds(season, entrants) : roundsToMeetAll(entrants);
  // A late entry can make a round robin run over.
  return round <= rounds ? `Round ${round} of ${rounds}` : `Round ${round}`;
}
