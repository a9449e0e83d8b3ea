import { chunks } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import { DAY } from "../../games/clock/pace.js";
import type { Caller } from "../../games/game.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, Season, SeasonFormat } from "../../generated/sqlite/client.js";
import type { ChangeOf } from "../approval/changes.js";
import { audit, auditInPublic, named } from "../audit.js";
import { checkRoomForSeason } from "../capacity.js";
import { correct } from "../corrections.js";
import { atDesk, type Desk } from "../desk.js";
import { forfeitOf, withdraw } from "../joining.js";
import type { League, Leagues } from "../league.js";
import { involving, ROWS_A_CREATE, updateMatch } from "../matches.js";
import { findMember, requireActive } from "../members.js";
import { post, refreshStandings } from "../outbox.js";
import { roundsToMeetAll } from "../pairing/round-robin.js";
import { UNRATED } from "../ratings/glicko.js";
import { hasStaleRatings, loadRating, rerateNow } from "../ratings/rerating.js";
import { closeSeason, finishingSeasons, leadersOf, UNDER_WAY } from "./closing.js";
import { isBarredFrom } from "./drops.js";
import { atDeskWithRoundPaired } from "./large-rounds.js";
import { matchesOfRound, requireSeason, roundTitle, runningSeason } from "./log.js";
import { hasSamePlayersAndResults, previewVersion } from "./preview-version.js";
import { markOfSwap } from "./re-pairing.js";
import { openRound, pairAgain, pairRound } from "./rounds.js";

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
export function startSeason(leagues: Leagues, league: League, { person }: Caller, plan: SeasonPlan): Promise<void> {
  return atDesk(leagues, league, async (desk) => {
    const { tx, now } = desk;
    const leagueId = league.id;
    if (await runningSeason(tx, league))
      throw new Refusal(`${league.name} has a season running. See it with /league status.`);
    await checkRoomForSeason(desk);
    if (await hasStaleRatings(tx, leagueId)) await rerateNow(desk);
    const members = await tx.member.findMany({ where: { leagueId, isActive: true }, orderBy: { id: "asc" } });
    checkPlan(plan, members.length);
    const isLadder = plan.format === "ladder";
    const season = await tx.season.create({
      data: {
        ...plan,
        leagueId,
        number: 1 + (await tx.season.count({ where: { leagueId } })),
        rules: JSON.stringify(desk.league.rules),
        ratingsFrom: desk.league.ratingsFrom,
        stage: isLadder ? "open" : "preview",
        round: 1,
        deadline: isLadder && plan.days ? new Date(now.getTime() + plan.days * DAY) : null,
        startedAt: now,
      },
    });
    await audit(desk, { by: person, act: `started season ${season.number}, as ${FORMAT_NAMES[plan.format]}` });
    if (isLadder)
      await post(desk, { kind: "ladder season", season: season.number, deadline: season.deadline?.getTime() });
    else {
      const ratings = new Map(members.map(({ id, rating }) => [id, (loadRating(rating) ?? UNRATED).rating]));
      const seeded = members.toSorted((a, b) => (ratings.get(b.id) ?? 0) - (ratings.get(a.id) ?? 0));
      const entrants = seeded.map(({ id }, index) => ({ seasonId: season.id, memberId: id, seed: index + 1 }));
      for (const data of chunks(entrants, ROWS_A_CREATE)) await tx.entrant.createMany({ data });
      await pairRound(desk, season);
    }
    await refreshStandings(desk);
  });
}

async function previewed({ tx, league }: Desk): Promise<Season> {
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
export async function openPreviewed(
  leagues: Leagues,
  league: League,
  { person }: Caller,
  shown?: number,
): Promise<{ title: string; hasChanged: boolean }> {
  const opened = await atDeskWithRoundPaired(leagues.games, league, async (desk, isNewlyPaired) => {
    const season = await previewed(desk);
    const matches = await matchesOfRound(desk.tx, season);
    if (matches.length === 0) throw new Refusal("The round needs 2 players. They join with /ladder join.");
    const version = await previewVersion(desk.tx, season);
    if (shown !== undefined && !hasSamePlayersAndResults(shown, version)) throw new PreviewOutOfDate();
    const title = await roundTitle(desk.tx, season);
    await audit(desk, { by: person, act: `opened ${title}` });
    await openRound(desk, season);
    return { title, hasChanged: shown === undefined ? isNewlyPaired : shown !== version };
  });
  leagues.onLeagueChanged(league.id);
  return opened;
}

/** Each takes the other's place, which may be the bye. */
export function swapPlayers(
  leagues: Leagues,
  league: League,
  caller: Caller,
  people: readonly [Person, Person],
): Promise<void> {
  return atDesk(leagues, league, async (desk) => {
    const season = await previewed(desk);
    if (season.firstKnockOutRound !== null)
      throw new Refusal("A knock-out is paired by its bracket, so nobody can be swapped.");
    if (season.format === "roundRobin")
      throw new Refusal("A round robin follows a schedule. After a swap, some players would never meet.");
    const matches = await matchesOfRound(desk.tx, season);
    const isAt = (match: LeagueMatch, id: number | undefined): boolean => match.firstId === id || match.secondId === id;
    async function idOf(person: Person): Promise<number> {
      const id = (await findMember(desk.tx, league, person))?.id;
      if (id === undefined || !matches.some((match) => isAt(match, id)))
        throw new Refusal(`${person.name} has no match in round ${season.round}.`);
      return id;
    }
    const [a, b] = [await idOf(people[0]), await idOf(people[1])];
    if (a === b) throw new Refusal("Name two different players.");
    const swapped = (id: number): number => ({ [a]: b, [b]: a })[id] ?? id;
    for (const match of matches.filter((each) => isAt(each, a) || isAt(each, b)))
      await updateMatch(desk, match, {
        firstId: swapped(match.firstId),
        secondId: match.secondId && swapped(match.secondId),
        source: markOfSwap(match),
      });
    await audit(desk, { by: caller.person, act: `swapped ${named(a)} and ${named(b)} in round ${season.round}` });
  });
}

/** A button names the deadline that it showed, so that a double press counts once. Gives the new deadline. */
export function extendDeadline(
  leagues: Leagues,
  league: League,
  { person }: Caller,
  days: number,
  shown?: number,
): Promise<Date> {
  return atDesk(leagues, league, async (desk) => {
    const season = await requireSeason(desk.tx, league);
    if (season.deadline === null) throw new Refusal("There is no deadline to extend.");
    if (shown !== undefined && shown !== season.deadline.getTime())
      throw new Refusal("The deadline has changed since then. See /league status.");
    const deadline = new Date(Math.max(season.deadline.getTime(), desk.now.getTime()) + days * DAY);
    await desk.tx.season.update({ where: { id: season.id }, data: { deadline, isReminded: false, isHeld: false } });
    const what = season.format === "ladder" ? "the season" : `round ${season.round}`;
    const act = season.stage === "preview" ? `put ${what} off` : `extended ${what}`;
    await auditInPublic(desk, { by: person, act: `${act} by ${count(days, "day")}` });
    await refreshStandings(desk);
    return deadline;
  });
}

/** They forfeit any match that they have yet to play, which needs approval if it is against this organiser. */
export function dropPlayer(
  leagues: Leagues,
  league: League,
  caller: Caller,
  person: Person,
  reason?: string,
): Promise<void> {
  return atDesk(leagues, league, async (desk) => {
    const member = await requireActive(desk, person, false);
    await desk.tx.member.update({ where: { id: member.id }, data: { barredAt: desk.now } });
    await auditInPublic(desk, { by: caller.person, act: `dropped ${named(member.id)}`, reason }, [person.discordId]);
    const match = await withdraw(desk, member);
    if (match)
      await correct(desk, match, caller.person, {
        ...(await forfeitOf(desk, match, member)),
        reason: "A player was dropped.",
      });
  });
}

/** Lets a dropped player win again in any season whose medals are still to come, once they have joined. */
export function undoDrop(
  leagues: Leagues,
  league: League,
  caller: Caller,
  person: Person,
  reason?: string,
): Promise<void> {
  return atDesk(leagues, league, async (desk) => {
    const [finishing] = await finishingSeasons(desk.tx, league.id);
    const season = finishing ?? (await requireSeason(desk.tx, league));
    const member = await findMember(desk.tx, league, person);
    if (!member || !isBarredFrom(member, season))
      throw new Refusal(`${person.name} has not been dropped from this season.`);
    if (person.discordId === caller.person.discordId)
      throw new Refusal("Only another organiser can undo your own drop.");
    await desk.tx.member.update({ where: { id: member.id }, data: { barredAt: null } });
    const act = `undid the drop of ${named(member.id)}`;
    await auditInPublic(desk, { by: caller.person, act, reason }, [person.discordId]);
    await pairAgain(desk, "field");
    await refreshStandings(desk);
  });
}

/** Closing voids open matches, which an organiser can't do alone to one of their own that has anything at stake. */
async function checkHasNoStake({ tx, league }: Desk, season: Season, person: Person): Promise<void> {
  const own = await findMember(tx, league, person);
  const match =
    own && (await tx.leagueMatch.findFirst({ where: { seasonId: season.id, AND: [involving(own.id), UNDER_WAY] } }));
  if (match)
    throw new Refusal(
      `That would void your own match, #${match.number}. Settle it first, or ask another organiser to close the season.`,
    );
}

/** An organiser who is leading can't choose the moment, so a season with no end of its own gets one this far ahead. */
export const NOTICE_DAYS = 7;

async function giveNotice(desk: Desk, season: Season, by: Person, resetsRatings?: boolean): Promise<void> {
  if (season.format !== "ladder" || season.deadline)
    throw new Refusal(
      "Closing early would make you the champion. Let the season run, or ask another organiser to close it.",
    );
  const deadline = new Date(desk.now.getTime() + NOTICE_DAYS * DAY);
  await desk.tx.season.update({ where: { id: season.id }, data: { deadline, resetsRatings } });
  await auditInPublic(desk, {
    by,
    act: `gave ${NOTICE_DAYS} days' notice of the end of season ${season.number}, which they lead`,
  });
  await refreshStandings(desk);
}

/** A button names its season. An organiser who leads it is refused, and for an endless ladder, notice is given instead. */
export function endSeason(
  leagues: Leagues,
  league: League,
  { person }: Caller,
  resetsRatings?: boolean,
  number?: number,
): Promise<void> {
  return atDesk(leagues, league, async (desk) => {
    const season = await requireSeason(desk.tx, league);
    if ((number ?? season.number) !== season.number) throw new Refusal(`Season ${number} is already closed.`);
    await checkHasNoStake(desk, season, person);
    const [leader] = await leadersOf(desk, season);
    if (leader?.discordId === person.discordId) return giveNotice(desk, season, person, resetsRatings);
    const early = season.format === "ladder" ? "" : ` early, with ${await roundTitle(desk.tx, season)} unfinished`;
    await auditInPublic(desk, { by: person, act: `closed season ${season.number}${early}` });
    await closeSeason(desk, season, resetsRatings);
  });
}
