import type { Season } from "../../generated/sqlite/client.js";
import { DAY } from "../../time/durations.js";
import type { MemberIdentity } from "../members/identity.js";
import { enqueuePost, enqueueStandingsUpdate } from "../posts/outbox.js";
import { rerate } from "../ratings/rerating.js";
import { type Standings, seasonStandings } from "../read-models/standings.js";
import { type LeagueRules, parseLeagueRules, SCORING_VERSION } from "../rules.js";
import { deleteNonStarters, markAsDropped } from "../storage/entrants.js";
import { updateLeague } from "../storage/leagues.js";
import {
  assignMatchesUnderWay,
  deletePreviewedMatches,
  findUnsettledInSeason,
  voidUnsettledInSeason,
} from "../storage/season-matches.js";
import { updateSeason } from "../storage/seasons.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { matchCardsWithSubstitutes } from "./substitutes.js";

const PODIUM = 3;

/** How long the matches that are under way at the end of a ladder season have to finish. */
const FINISHING_DAYS = 14;

/** Skips anybody who is out of the season, or has not played enough. */
function medallistsIn({ rows }: Standings): MemberIdentity[] {
  const placed = rows.filter(({ hasPlayed, isOut }) => hasPlayed && !isOut);
  return placed.slice(0, PODIUM).map(({ who }) => who);
}

/** Who would get the medals if the season closed now. */
export async function seasonLeadersOf(
  { tx, league, now }: LeagueTransaction,
  season: Season,
): Promise<MemberIdentity[]> {
  return medallistsIn(await seasonStandings(tx, league, season, now));
}

/** Returns nobody until the season has closed. */
export async function podiumOf(leagueTx: LeagueTransaction, season: Season): Promise<MemberIdentity[]> {
  return season.stage === "closed" ? seasonLeadersOf(leagueTx, season) : [];
}

/** Records who is out of the season, so that nobody's later joining or leaving changes it, and announces the medals. */
export async function awardMedals(leagueTx: LeagueTransaction, ended: Season): Promise<void> {
  const { tx, league, now } = leagueTx;
  const standings = await seasonStandings(tx, league, ended, now);
  const out = standings.rows.flatMap(({ who, isOut }, index) => (isOut ? [{ memberId: who.id, seed: index + 1 }] : []));
  await markAsDropped(tx, ended.id, out);
  const rules: LeagueRules = { ...parseLeagueRules(ended.rules), closedUnder: SCORING_VERSION };
  const season = await updateSeason(tx, ended, { stage: "closed", deadline: null, rules: JSON.stringify(rules) });
  const { number, format, resetsRatings } = season;
  await enqueuePost(leagueTx, {
    kind: "closed",
    season: number,
    format,
    podium: medallistsIn(standings),
    resetsRatings,
  });
  await enqueueStandingsUpdate(leagueTx);
}

/**
 * Matches that are under way get extra time and still count. Otherwise a leader could keep the title by dragging out a
 * lost one.
 */
async function endLadderSeason(leagueTx: LeagueTransaction, ended: Season): Promise<void> {
  const { tx, now } = leagueTx;
  if ((await assignMatchesUnderWay(tx, ended)) === 0) return awardMedals(leagueTx, ended);
  const deadline = new Date(now.getTime() + FINISHING_DAYS * DAY);
  await updateSeason(tx, ended, { deadline });
  await enqueuePost(leagueTx, {
    kind: "reminder",
    title: `Extra time for season ${ended.number}'s last matches`,
    cards: await matchCardsWithSubstitutes(leagueTx, await findUnsettledInSeason(tx, ended)),
    deadline: deadline.getTime(),
  });
}

/**
 * Voids the round's open matches and ends the season. Its matches and rules are kept, so that its standings can still
 * be read.
 */
export async function closeSeason(
  leagueTx: LeagueTransaction,
  running: Season,
  resetsRatings = running.resetsRatings,
): Promise<void> {
  const { tx, league, now } = leagueTx;
  await deletePreviewedMatches(tx, running.id);
  await deleteNonStarters(tx, running);
  await voidUnsettledInSeason(tx, running.id, now);
  const season = await updateSeason(tx, running, { closedAt: now, resetsRatings, needsPairing: null });
  await (season.format === "ladder" ? endLadderSeason : awardMedals)(leagueTx, season);
  if (resetsRatings) {
    await updateLeague(tx, league.id, { ratingsFrom: now });
    await rerate(leagueTx);
  }
  await enqueueStandingsUpdate(leagueTx);
}
