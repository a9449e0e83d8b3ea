import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import type { Caller } from "../../games/game.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, Season, SeasonFormat } from "../../generated/sqlite/client.js";
import { DAY } from "../../time/durations.js";
import type { ChangeOf } from "../approval/changes.js";
import type { League, LeagueContext } from "../league.js";
import { checkRoomForSeason } from "../matches/capacity.js";
import { forfeitOf, withdrawMember } from "../members/joining.js";
import { requireActiveMember } from "../members/members.js";
import { auditAndAnnounce, memberPlaceholder, recordAudit } from "../organising/audit.js";
import { correctResult } from "../organising/result-corrections.js";
import { roundsToMeetAll } from "../pairing/round-robin.js";
import { enqueuePost, enqueueStandingsUpdate } from "../posts/outbox.js";
import { INITIAL_RATING } from "../ratings/glicko.js";
import { parseRating, rerateNow } from "../ratings/rerating.js";
import { insertEntrants } from "../storage/entrants.js";
import { hasStaleRatings } from "../storage/leagues.js";
import { updateMatch } from "../storage/matches.js";
import { findActiveMembers, findMember, updateMember } from "../storage/members.js";
import { findMatchUnderWay, findRoundMatches } from "../storage/season-matches.js";
import {
  countSeasons,
  findFinishingSeasons,
  findRunningSeason,
  insertSeason,
  updateSeason,
} from "../storage/seasons.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { closeSeason, seasonLeadersOf } from "./closing.js";
import { isBarredFrom } from "./drops.js";
import { inTransactionWithRoundPaired } from "./large-rounds.js";
import { hasSamePlayersAndResults, previewVersion } from "./preview-version.js";
import { markOfSwap } from "./re-pairing.js";
import { openRound, pairAgain, pairRound } from "./rounds.js";
import { requireSeason, roundTitle } from "./season-log.js";

export const FORMAT_NAMES: Readonly<Record<SeasonFormat, string>> = {
  ladder: "ladder",
  roundRobin: "round robin",
  swiss: "Swiss",
};

type SeasonPlan = ChangeOf<"start">["plan"];

function checkPlan({ format, rounds, cut }: SeasonPlan, players: number): void {
  if (rounds !== undefined && format !== "swiss")
    throw new Refusal("Only a Swiss season has a number of rounds to choose. Leave out rounds.");
  if (format === "ladder") {
    if (cut !== undefined) throw new Refusal("A ladder season has no knock-out. Leave that option out.");
    return;
  }
  if (players < 2)
    throw new Refusal(`A season needs 2 players, and the league has ${players}. They join with /ladder join.`);
  const most = roundsToMeetAll(players);
  if ((rounds ?? 0) > most)
    throw new Refusal(`${players} players can play ${count(most, "round")} without a rematch. Ask for fewer.`);
  if ((cut ?? 0) > players)
    throw new Refusal(`${players} players can't fill a knock-out of ${cut}. Ask for a smaller one.`);
}

/** Everybody in the league is entered. The first round waits for an organiser to open it. */
export function startSeason(
  context: LeagueContext,
  league: League,
  { person }: Caller,
  plan: SeasonPlan,
): Promise<void> {
  return changeLeague(context, league, async (leagueTx) => {
    const { tx, now } = leagueTx;
    const leagueId = league.id;
    if (await findRunningSeason(tx, league))
      throw new Refusal(`${league.name} has a season running. See it with /league status.`);
    await checkRoomForSeason(leagueTx);
    if (await hasStaleRatings(tx, leagueId)) await rerateNow(leagueTx);
    const members = await findActiveMembers(tx, leagueId);
    checkPlan(plan, members.length);
    const isLadder = plan.format === "ladder";
    const season = await insertSeason(tx, {
      ...plan,
      leagueId,
      number: 1 + (await countSeasons(tx, leagueId)),
      rules: JSON.stringify(leagueTx.league.rules),
      ratingsFrom: leagueTx.league.ratingsFrom,
      stage: isLadder ? "open" : "preview",
      round: 1,
      deadline: isLadder && plan.days ? new Date(now.getTime() + plan.days * DAY) : null,
      startedAt: now,
    });
    await recordAudit(leagueTx, {
      by: person,
      act: `started season ${season.number}, as ${FORMAT_NAMES[plan.format]}`,
    });
    if (isLadder)
      await enqueuePost(leagueTx, {
        kind: "ladder season",
        season: season.number,
        deadline: season.deadline?.getTime(),
      });
    else {
      const ratings = new Map(members.map(({ id, rating }) => [id, (parseRating(rating) ?? INITIAL_RATING).rating]));
      const seeded = members.toSorted((a, b) => (ratings.get(b.id) ?? 0) - (ratings.get(a.id) ?? 0));
      await insertEntrants(tx, season.id, seeded);
      await pairRound(leagueTx, season);
    }
    await enqueueStandingsUpdate(leagueTx);
  });
}

async function requirePreviewedSeason({ tx, league }: LeagueTransaction): Promise<Season> {
  const season = await requireSeason(tx, league);
  if (season.format === "ladder") throw new Refusal("A ladder season has no rounds. Its players challenge each other.");
  if (season.stage !== "preview")
    throw new Refusal(`Round ${season.round} is already open. See it with /league status.`);
  return season;
}

export class PreviewOutOfDate extends Refusal {
  constructor() {
    super("The pairings have changed since that preview, so the round is not open yet. Here they are as they stand.");
  }
}

/**
 * A button names the `previewVersion` that it showed, so that it opens the round only for those players and results.
 * `hasChanged` says that the pairings are not the ones that were shown.
 */
export async function openPreviewedRound(
  context: LeagueContext,
  league: League,
  { person }: Caller,
  shown?: number,
): Promise<{ title: string; hasChanged: boolean }> {
  const opened = await inTransactionWithRoundPaired(context.app, league, async (leagueTx, isNewlyPaired) => {
    const season = await requirePreviewedSeason(leagueTx);
    const matches = await findRoundMatches(leagueTx.tx, season);
    if (matches.length === 0) throw new Refusal("The round needs 2 players. They join with /ladder join.");
    const version = await previewVersion(leagueTx.tx, season);
    if (shown !== undefined && !hasSamePlayersAndResults(shown, version)) throw new PreviewOutOfDate();
    const title = await roundTitle(leagueTx.tx, season);
    await recordAudit(leagueTx, { by: person, act: `opened ${title}` });
    await openRound(leagueTx, season);
    return { title, hasChanged: shown === undefined ? isNewlyPaired : shown !== version };
  });
  context.onLeagueChanged(league.id);
  return opened;
}

/** Each player takes the other's place in the previewed round, which may be the bye. */
export function swapPlayers(
  context: LeagueContext,
  league: League,
  caller: Caller,
  people: readonly [Person, Person],
): Promise<void> {
  return changeLeague(context, league, async (leagueTx) => {
    const season = await requirePreviewedSeason(leagueTx);
    if (season.firstKnockOutRound !== null)
      throw new Refusal("A knock-out is paired by its bracket, so nobody can be swapped.");
    if (season.format === "roundRobin")
      throw new Refusal("A round robin follows a schedule. After a swap, some players would never meet.");
    const matches = await findRoundMatches(leagueTx.tx, season);
    const isAt = (match: LeagueMatch, id: number | undefined): boolean => match.firstId === id || match.secondId === id;
    async function idOf(person: Person): Promise<number> {
      const id = (await findMember(leagueTx.tx, league, person))?.id;
      if (id === undefined || !matches.some((match) => isAt(match, id)))
        throw new Refusal(`${person.name} has no match in round ${season.round}.`);
      return id;
    }
    const [a, b] = [await idOf(people[0]), await idOf(people[1])];
    if (a === b) throw new Refusal("Name two different players.");
    const swapped = (id: number): number => ({ [a]: b, [b]: a })[id] ?? id;
    for (const match of matches.filter((each) => isAt(each, a) || isAt(each, b)))
      await updateMatch(leagueTx.tx, match, {
        firstId: swapped(match.firstId),
        secondId: match.secondId && swapped(match.secondId),
        source: markOfSwap(match),
      });
    await recordAudit(leagueTx, {
      by: caller.person,
      act: `swapped ${memberPlaceholder(a)} and ${memberPlaceholder(b)} in round ${season.round}`,
    });
  });
}

/** `shown` is the deadline that a button showed, so that a double press counts once. Returns the new deadline. */
export function extendDeadline(
  context: LeagueContext,
  league: League,
  { person }: Caller,
  days: number,
  shown?: number,
): Promise<Date> {
  return changeLeague(context, league, async (leagueTx) => {
    const season = await requireSeason(leagueTx.tx, league);
    if (season.deadline === null) throw new Refusal("There is no deadline to extend.");
    if (shown !== undefined && shown !== season.deadline.getTime())
      throw new Refusal("The deadline has changed since then. See /league status.");
    const deadline = new Date(Math.max(season.deadline.getTime(), leagueTx.now.getTime()) + days * DAY);
    await updateSeason(leagueTx.tx, season, { deadline, isReminded: false, isHeld: false });
    const what = season.format === "ladder" ? "the season" : `round ${season.round}`;
    const act = season.stage === "preview" ? `put ${what} off` : `extended ${what}`;
    await auditAndAnnounce(leagueTx, { by: person, act: `${act} by ${count(days, "day")}` });
    await enqueueStandingsUpdate(leagueTx);
    return deadline;
  });
}

/** The dropped player forfeits any unplayed match. `prepareDrop` decides whether that needs approval. */
export function dropPlayer(
  context: LeagueContext,
  league: League,
  caller: Caller,
  person: Person,
  reason?: string,
): Promise<void> {
  return changeLeague(context, league, async (leagueTx) => {
    const member = await requireActiveMember(leagueTx, person, false);
    await updateMember(leagueTx.tx, member.id, { barredAt: leagueTx.now });
    await auditAndAnnounce(leagueTx, { by: caller.person, act: `dropped ${memberPlaceholder(member.id)}`, reason }, [
      person.discordId,
    ]);
    const match = await withdrawMember(leagueTx, member);
    if (match)
      await correctResult(leagueTx, match, caller.person, {
        ...(await forfeitOf(leagueTx, match, member)),
        reason: "A player was dropped.",
      });
  });
}

/** Lets a dropped player win again in any season whose medals are still to come, once they have joined. */
export function undoDrop(
  context: LeagueContext,
  league: League,
  caller: Caller,
  person: Person,
  reason?: string,
): Promise<void> {
  return changeLeague(context, league, async (leagueTx) => {
    const [finishing] = await findFinishingSeasons(leagueTx.tx, league.id);
    const season = finishing ?? (await requireSeason(leagueTx.tx, league));
    const member = await findMember(leagueTx.tx, league, person);
    if (!member || !isBarredFrom(member, season))
      throw new Refusal(`${person.name} has not been dropped from this season.`);
    if (person.discordId === caller.person.discordId)
      throw new Refusal("Only another organiser can undo your own drop.");
    await updateMember(leagueTx.tx, member.id, { barredAt: null });
    const act = `undid the drop of ${memberPlaceholder(member.id)}`;
    await auditAndAnnounce(leagueTx, { by: caller.person, act, reason }, [person.discordId]);
    await pairAgain(leagueTx, "field");
    await enqueueStandingsUpdate(leagueTx);
  });
}

/** Refuses an organiser who has a match under way in the season, because closing the season would void it. */
async function checkHasNoStake({ tx, league }: LeagueTransaction, season: Season, person: Person): Promise<void> {
  const own = await findMember(tx, league, person);
  const match = own && (await findMatchUnderWay(tx, season.id, own.id));
  if (match)
    throw new Refusal(
      `That would void your own match, #${match.number}. Settle it first, or ask another organiser to close the season.`,
    );
}

/**
 * An organiser who leads a ladder season with no deadline can't close it at once, and it ends this many days later
 * instead.
 */
export const CLOSING_WARNING_DAYS = 7;

async function scheduleClosing(
  leagueTx: LeagueTransaction,
  season: Season,
  by: Person,
  resetsRatings?: boolean,
): Promise<void> {
  if (season.format !== "ladder" || season.deadline)
    throw new Refusal(
      "Closing early would make you the champion. Let the season run, or ask another organiser to close it.",
    );
  const deadline = new Date(leagueTx.now.getTime() + CLOSING_WARNING_DAYS * DAY);
  await updateSeason(leagueTx.tx, season, { deadline, resetsRatings });
  await auditAndAnnounce(leagueTx, {
    by,
    act: `gave ${CLOSING_WARNING_DAYS} days' notice of the end of season ${season.number}, which they lead`,
  });
  await enqueueStandingsUpdate(leagueTx);
}

/**
 * `number` is the season that a button named. An organiser who leads it is refused, or for an endless ladder, its end
 * is scheduled.
 */
export function endSeason(
  context: LeagueContext,
  league: League,
  { person }: Caller,
  resetsRatings?: boolean,
  number?: number,
): Promise<void> {
  return changeLeague(context, league, async (leagueTx) => {
    const season = await requireSeason(leagueTx.tx, league);
    if ((number ?? season.number) !== season.number) throw new Refusal(`Season ${number} is already closed.`);
    await checkHasNoStake(leagueTx, season, person);
    const [leader] = await seasonLeadersOf(leagueTx, season);
    if (leader?.discordId === person.discordId) return scheduleClosing(leagueTx, season, person, resetsRatings);
    const early = season.format === "ladder" ? "" : ` early, with ${await roundTitle(leagueTx.tx, season)} unfinished`;
    await auditAndAnnounce(leagueTx, { by: person, act: `closed season ${season.number}${early}` });
    await closeSeason(leagueTx, season, resetsRatings);
  });
}
