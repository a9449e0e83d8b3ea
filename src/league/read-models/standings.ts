import { Refusal } from "../../engine/basics/refusal.js";
import type { Season, SeasonFormat } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { League } from "../league.js";
import { emptyWinDrawLoss } from "../matches/outcomes.js";
import { identityOf, isErased, type MemberIdentity, type MemberWithPlayer } from "../members/identity.js";
import { decayedRating, INITIAL_RATING, isProvisional, type Rating } from "../ratings/glicko.js";
import { recomputeRatings } from "../ratings/recompute.js";
import { parseRating, recomputeRatingsInPool } from "../ratings/rerating.js";
import type { LeagueRules } from "../rules.js";
import { parseLeagueRules } from "../rules.js";
import { ineligibleIn } from "../season/drops.js";
import { finalOrder, type Placing, usesFirstScoringVersion } from "../season/placings.js";
import { roundTitle, seasonLogOf } from "../season/season-log.js";
import { hasFreshRatingsFrom } from "../storage/leagues.js";
import { readRatedLog } from "../storage/match-log.js";
import {
  ratedTotalsInLadderSeason,
  totalsInUnratedMatches,
  unratedTotalsInLadderSeason,
} from "../storage/match-totals.js";
import { findAllMembers } from "../storage/members.js";
import { hasRatedMatchAfterSeason } from "../storage/season-matches.js";
import { findRunningSeason, findSeasonByNumber } from "../storage/seasons.js";

export interface StandingsRow extends Pick<Rating, "rating" | "deviation" | "wins" | "draws" | "losses"> {
  readonly who: MemberIdentity;
  readonly isProvisional: boolean;
  /** True for a member who has left the league or been dropped from the season, and so can win nothing. */
  readonly isOut: boolean;
  /**
   * True if the member has played enough for a medal. Byes and forfeits do not count, nor on a ladder do unrated
   * matches.
   */
  readonly hasPlayed: boolean;
  /** Present only in standings by points. */
  readonly placing?: Pick<Placing, "points" | "opposition" | "beaten" | "isDropped">;
}

export interface Standings {
  readonly format: SeasonFormat;
  readonly rules: LeagueRules;
  /** Absent for the league's own ladder. */
  readonly season?: Pick<Season, "number" | "stage" | "deadline" | "closedAt"> & {
    readonly round?: string;
    readonly hasKnockOut: boolean;
  };
  readonly rows: readonly StandingsRow[];
}

function standingsRowOf(who: MemberIdentity, known: Rating | undefined, now: Date, isOut: boolean): StandingsRow {
  const rating = decayedRating(known ?? INITIAL_RATING, now.getTime());
  return { who, ...rating, isProvisional: isProvisional(rating), isOut, hasPlayed: known !== undefined };
}

function byRating(rows: readonly StandingsRow[]): StandingsRow[] {
  return rows.toSorted((a, b) => Number(b.hasPlayed) - Number(a.hasPlayed) || b.rating - a.rating);
}

/**
 * Ranks the active members, and everybody else with a result since the ratings were last reset, apart from erased
 * members.
 */
export async function ladderStandings(db: Transaction, league: League, now: Date): Promise<Standings> {
  // A rating already shows that a member has a result, so only the unrated matches are read.
  const withResult = await totalsInUnratedMatches(db, league);
  const rows = (await findAllMembers(db, league))
    .filter((member) => !isErased(member) && (member.isActive || member.rating !== null || withResult.has(member.id)))
    .map((member) =>
      standingsRowOf(identityOf(member), parseRating(member.rating), now, !member.isActive && member.name === null),
    );
  return { format: "ladder", rules: league.rules, rows: byRating(rows) };
}

/**
 * Once anybody has won this many matches in a ladder season, a medal needs this many played, so nobody can sit on an
 * old rating.
 */
export const MATCHES_FOR_A_PLACE = 3;

type RatingsReplayer = typeof recomputeRatings;

/** Returns the ratings at the season's end. It uses the members' stored ratings if those come from the same matches. */
async function ratingsAtEnd(
  db: Transaction,
  season: Season,
  members: readonly MemberWithPlayer[],
  recompute: RatingsReplayer,
): Promise<Map<number, Rating | undefined>> {
  const { id: seasonId, leagueId, closedAt, ratingsFrom: from } = season;
  if (!(await hasRatedMatchAfterSeason(db, season)) && (await hasFreshRatingsFrom(db, leagueId, from)))
    return new Map(members.map(({ id, rating }) => [id, parseRating(rating)]));
  return (await recompute({ log: await readRatedLog(db, leagueId, { from, until: closedAt, orOfSeason: seasonId }) }))
    .ratings;
}

/** Ranks by rating at the season's end, with each member's record in the season. Matches under way at its end count too. */
async function ladderSeasonRows(
  db: Transaction,
  league: League,
  season: Season,
  now: Date,
  recompute: RatingsReplayer,
): Promise<StandingsRow[]> {
  const members = await findAllMembers(db, league);
  const ratings = await ratingsAtEnd(db, season, members, recompute);
  const records = await ratedTotalsInLadderSeason(db, season);
  const withResult = await unratedTotalsInLadderSeason(db, season);
  const out = await ineligibleIn(db, season);
  const hasContender = [...records.values()].some(({ win }) => win >= MATCHES_FOR_A_PLACE);
  const needed =
    hasContender && !usesFirstScoringVersion({ season, rules: parseLeagueRules(season.rules) })
      ? MATCHES_FOR_A_PLACE
      : 1;
  const rows = members
    .filter(({ id }) => records.has(id) || withResult.has(id))
    .map((member) => {
      const { win: wins, draw: draws, loss: losses } = records.get(member.id) ?? emptyWinDrawLoss();
      const row = standingsRowOf(
        identityOf(member),
        ratings.get(member.id),
        season.closedAt ?? now,
        out.has(member.id),
      );
      return { ...row, wins, draws, losses, hasPlayed: wins + draws + losses >= needed };
    });
  return byRating(rows);
}

async function pointsRows(db: Transaction, league: League, season: Season, now: Date): Promise<StandingsRow[]> {
  const members = new Map((await findAllMembers(db, league)).map((member) => [member.id, member]));
  const out = await ineligibleIn(db, season);
  return finalOrder(await seasonLogOf(db, season)).flatMap((placing) => {
    const member = members.get(placing.id);
    if (!member) return [];
    const { wins, draws, losses, hasPlayed } = placing;
    const row = standingsRowOf(identityOf(member), parseRating(member.rating), now, out.has(member.id));
    return [{ ...row, wins, draws, losses, hasPlayed, placing }];
  });
}

/** By default a past season's ratings are recomputed on the main thread, as they must be inside a transaction. */
export async function seasonStandings(
  db: Transaction,
  league: League,
  season: Season,
  now: Date,
  recompute = recomputeRatings,
): Promise<Standings> {
  const { format, number, stage, deadline, closedAt } = season;
  const isLadder = format === "ladder";
  const round = isLadder || stage === "closed" ? undefined : await roundTitle(db, season);
  return {
    format,
    rules: parseLeagueRules(season.rules),
    season: { number, stage, deadline, closedAt, round, hasKnockOut: season.firstKnockOutRound !== null },
    rows: await (isLadder ? ladderSeasonRows : pointsRows)(db, league, season, now, recompute),
  };
}

/**
 * Season 0 is the ladder. With no number, it is the running season, or else the ladder. Never call this inside a
 * transaction.
 */
export async function standingsOf(db: Transaction, league: League, now: Date, number?: number): Promise<Standings> {
  if (number === 0) return ladderStandings(db, league, now);
  const season =
    number === undefined ? await findRunningSeason(db, league) : await findSeasonByNumber(db, league.id, number);
  if (season) return seasonStandings(db, league, season, now, (input) => recomputeRatingsInPool(input, league.guildId));
  if (number !== undefined) throw new Refusal(`${league.name} has had no season ${number}.`);
  return ladderStandings(db, league, now);
}
