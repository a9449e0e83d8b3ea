import { DAY } from "../../games/clock/pace.js";
import type { LeagueMatch, Prisma, Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { UNSETTLED, voidUnsettled } from "../matches/results.js";
import type { MemberIdentity } from "../members/identity.js";
import { enqueuePost, enqueueStandingsUpdate } from "../posts/outbox.js";
import { rerate } from "../ratings/rerating.js";
import { type Standings, seasonStandings } from "../read-models/standings.js";
import { type LeagueRules, parseLeagueRules, SCORING_VERSION } from "../rules.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { forgetNonStarters } from "./season-log.js";
import { matchCardsWithSubstitutes } from "./substitutes.js";

const PODIUM = 3;

/** How long the matches that are under way at the end of a ladder season have to finish. */
const FINISHING_DAYS = 14;

/** Nobody who is out of the season, or who never played. */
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

/** Empty until the season has closed. */
export async function podiumOf(leagueTx: LeagueTransaction, season: Season): Promise<MemberIdentity[]> {
  return season.stage === "closed" ? seasonLeadersOf(leagueTx, season) : [];
}

/** Ladder seasons that have ended, and whose medals wait for the matches that were under way. */
export function finishingSeasons(db: Transaction, leagueId: number): Promise<Season[]> {
  return db.season.findMany({ where: { leagueId, stage: "open", closedAt: { not: null } }, orderBy: { id: "asc" } });
}

export function unsettledIn({ tx }: LeagueTransaction, { id }: Season): Promise<LeagueMatch[]> {
  return tx.leagueMatch.findMany({
    where: { seasonId: id, status: { in: [...UNSETTLED] } },
    orderBy: { number: "asc" },
  });
}

/** Matches that have a report or a battle, so that somebody may have something to lose. */
export const UNDER_WAY: Prisma.LeagueMatchWhereInput = {
  OR: [
    { status: { in: ["reported", "disputed"] } },
    { status: "playing", game: { snapshots: { some: { turn: { gt: 0 } } } } },
  ],
};

/** Records who is out of the season, so that nobody's later joining or leaving changes it, and announces the medals. */
export async function awardMedals(leagueTx: LeagueTransaction, ended: Season): Promise<void> {
  const { tx, league, now } = leagueTx;
  const standings = await seasonStandings(tx, league, ended, now);
  const seasonId = ended.id;
  const out = standings.rows.flatMap(({ who, isOut }, index) =>
    isOut ? [{ seasonId, memberId: who.id, seed: index + 1, isDropped: true }] : [],
  );
  const where = { seasonId, memberId: { in: out.map(({ memberId }) => memberId) } };
  const entered = await tx.entrant.updateManyAndReturn({ where, data: { isDropped: true } });
  await tx.entrant.createMany({
    data: out.filter(({ memberId }) => !entered.some((each) => each.memberId === memberId)),
  });
  const rules: LeagueRules = { ...parseLeagueRules(ended.rules), closedUnder: SCORING_VERSION };
  const season = await tx.season.update({
    where: { id: ended.id },
    data: { stage: "closed", deadline: null, rules: JSON.stringify(rules) },
  });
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

/** Its matches that are under way still count, or a leader could keep the title by dragging out a lost one. */
async function endLadderSeason(leagueTx: LeagueTransaction, ended: Season): Promise<void> {
  const { tx, league, now } = leagueTx;
  const where = { leagueId: league.id, seasonId: null, ...UNDER_WAY };
  const { count } = await tx.leagueMatch.updateMany({ where, data: { seasonId: ended.id } });
  if (count === 0) return awardMedals(leagueTx, ended);
  const deadline = new Date(now.getTime() + FINISHING_DAYS * DAY);
  await tx.season.update({ where: { id: ended.id }, data: { deadline } });
  await enqueuePost(leagueTx, {
    kind: "reminder",
    title: `Extra time for season ${ended.number}'s last matches`,
    cards: await matchCardsWithSubstitutes(leagueTx, await unsettledIn(leagueTx, ended)),
    deadline: deadline.getTime(),
  });
}

/** A round's open matches are voided. The archive is the season's own matches and rules, which stay. */
export async function closeSeason(
  leagueTx: LeagueTransaction,
  running: Season,
  resetsRatings = running.resetsRatings,
): Promise<void> {
  const { tx, league, now } = leagueTx;
  await tx.leagueMatch.deleteMany({ where: { seasonId: running.id, status: "preview" } });
  await forgetNonStarters(tx, running);
  await voidUnsettled(leagueTx, running.id);
  const season = await tx.season.update({
    where: { id: running.id },
    data: { closedAt: now, resetsRatings, needsPairing: null },
  });
  await (season.format === "ladder" ? endLadderSeason : awardMedals)(leagueTx, season);
  if (resetsRatings) {
    await tx.league.update({ where: { id: league.id }, data: { ratingsFrom: now } });
    await rerate(leagueTx);
  }
  await enqueueStandingsUpdate(leagueTx);
}
