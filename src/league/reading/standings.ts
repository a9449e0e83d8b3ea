import { Refusal } from "../../engine/refusal.js";
import type { Season, SeasonFormat } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { type Who, whoIs } from "../cards.js";
import type { League } from "../league.js";
import { membersOf } from "../members.js";
import { aged, isProvisional, type Rating, ratingsFrom, UNRATED } from "../ratings/glicko.js";
import { loadRating, ratedMatches } from "../ratings/rerating.js";
import type { Rules } from "../rules.js";
import { loadRules } from "../rules.js";
import { logOf, roundTitle, runningSeason } from "../season/log.js";
import { finalOrder, type Placing } from "../season/placings.js";

export interface Row extends Pick<Rating, "rating" | "deviation" | "wins" | "draws" | "losses"> {
  readonly who: Who;
  readonly isProvisional: boolean;
  /** Only in standings by points. */
  readonly placing?: Pick<Placing, "points" | "opposition" | "beaten" | "isDropped" | "cutSeed">;
}

export interface Standings {
  readonly format: SeasonFormat;
  readonly rules: Rules;
  /** Absent for the league's own ladder. */
  readonly season?: Pick<Season, "number" | "stage" | "deadline"> & {
    readonly round?: string;
    readonly hasKnockOut: boolean;
  };
  readonly rows: readonly Row[];
}

function rowOf(who: Who, known: Rating | undefined, now: Date): Row {
  const rating = aged(known ?? UNRATED, now.getTime());
  return { who, ...rating, isProvisional: isProvisional(rating) };
}

function byRating(rows: readonly Row[]): Row[] {
  const hasPlayed = ({ wins, draws, losses }: Row): number => Number(wins + draws + losses > 0);
  return rows.toSorted((a, b) => hasPlayed(b) - hasPlayed(a) || b.rating - a.rating);
}

/** Those who are in the league now, and imported names that nobody has claimed. */
export async function ladderStandings(db: Transaction, league: League, now: Date): Promise<Standings> {
  const members = (await membersOf(db, league)).filter(
    ({ isActive, name, rating }) => isActive || (name !== null && rating !== null),
  );
  const rows = members.map((member) => rowOf(whoIs(member), loadRating(member.rating), now));
  return { format: "ladder", rules: league.rules, rows: byRating(rows) };
}

/** By rating at its end, with the record of its own matches, for those who played in it. */
async function ladderSeasonRows(db: Transaction, league: League, season: Season, now: Date): Promise<Row[]> {
  const matches = await ratedMatches(db, league.id, { from: season.ratingsFrom, until: season.closedAt });
  const ratings = ratingsFrom(matches);
  const records = ratingsFrom(matches.filter(({ at }) => at >= season.startedAt.getTime()));
  const rows = (await membersOf(db, league)).flatMap((member) => {
    const record = records.get(member.id);
    const row = rowOf(whoIs(member), ratings.get(member.id), season.closedAt ?? now);
    return record ? [{ ...row, wins: record.wins, draws: record.draws, losses: record.losses }] : [];
  });
  return byRating(rows);
}

async function pointsRows(db: Transaction, league: League, season: Season, now: Date): Promise<Row[]> {
  const members = new Map((await membersOf(db, league)).map((member) => [member.id, member]));
  return finalOrder(await logOf(db, season)).flatMap((placing) => {
    const member = members.get(placing.id);
    const { wins, draws, losses } = placing;
    return member ? [{ ...rowOf(whoIs(member), loadRating(member.rating), now), wins, draws, losses, placing }] : [];
  });
}

export async function seasonStandings(db: Transaction, league: League, season: Season, now: Date): Promise<Standings> {
  const { format, number, stage, deadline } = season;
  const isLadder = format === "ladder";
  const round = isLadder || stage === "closed" ? undefined : await roundTitle(db, season);
  return {
    format,
    rules: loadRules(season.rules),
    season: { number, stage, deadline, round, hasKnockOut: season.firstKnockOutRound !== null },
    rows: await (isLadder ? ladderSeasonRows : pointsRows)(db, league, season, now),
  };
}

/** Season 0 is the ladder. By default it is the running season, or else the ladder. */
export async function standingsOf(db: Transaction, league: League, now: Date, number?: number): Promise<Standings> {
  if (number === 0) return ladderStandings(db, league, now);
  const season =
    number === undefined
      ? await runningSeason(db, league)
      : await db.season.findFirst({ where: { leagueId: league.id, number } });
  if (season) return seasonStandings(db, league, season, now);
  if (number !== undefined) throw new Refusal(`${league.name} has had no season ${number}.`);
  return ladderStandings(db, league, now);
}
