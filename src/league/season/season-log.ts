import { Refusal } from "../../engine/basics/refusal.js";
import type { Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { roundsToMeetAll } from "../pairing/round-robin.js";
import { roundsToLeaveOneUnbeaten } from "../pairing/swiss.js";
import { parseLeagueRules } from "../rules.js";
import { countEntrants, findEntrants } from "../storage/entrants.js";
import { findSeasonNumbers, readSeasonMatches } from "../storage/match-log.js";
import { findRunningSeason } from "../storage/seasons.js";
import type { SeasonLog } from "./placings.js";

export async function requireSeason(db: Transaction, league: League): Promise<Season> {
  const season = await findRunningSeason(db, league);
  if (!season) throw new Refusal(`${league.name} has no season running. Begin one with /league start.`);
  return season;
}

export async function seasonLogOf(db: Transaction, season: Season): Promise<SeasonLog> {
  const numbers = await findSeasonNumbers(db, season.id);
  return {
    season,
    rules: parseLeagueRules(season.rules),
    entrants: await findEntrants(db, season),
    matches: await readSeasonMatches(db, season, numbers),
  };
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
  const entrants = await countEntrants(db, season);
  const rounds = format === "swiss" ? swissRounds(season, entrants) : roundsToMeetAll(entrants);
  // A late entry can make a round robin run over.
  return round <= rounds ? `Round ${round} of ${rounds}` : `Round ${round}`;
}
