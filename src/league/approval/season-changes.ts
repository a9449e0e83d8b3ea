import { count } from "../../engine/text/words.js";
import type { Person } from "../../games/people/players.js";
import { changeSettings, settingsWords } from "../administration.js";
import { named } from "../audit.js";
import { personOf } from "../cards.js";
import { type Desk, within } from "../desk.js";
import { involving, isUnsettled } from "../matches.js";
import { findMember } from "../members.js";
import { changedRules } from "../rules.js";
import { leadersOf } from "../season/closing.js";
import { matchesOfRound, requireSeason } from "../season/log.js";
import {
  dropPlayer,
  endSeason,
  extendDeadline,
  FORMAT_NAMES,
  NOTICE_DAYS,
  startSeason,
  swapPlayers,
} from "../season/organising.js";
import type { ChangeOf, PreparedChange } from "./changes.js";

/** What is at stake in each change to a league's field, schedule and rules. */

/** The rules that settle the matches which a season's deadline finds unfinished. */
const SETTLING = ["unfinished", "noShow"] as const;
/** Those, and the rules that say what a round's matches are worth. */
const SCORING = [...SETTLING, "win", "draw", "loss", "bye", "knockOutDraw"] as const;

/** A reset would lift a rating that is below the start, and wipe out a rival's lead. */
export async function prepareStart(desk: Desk, { plan }: ChangeOf<"start">): Promise<PreparedChange> {
  const { format, days, resetsRatings } = plan;
  const number = 1 + (await desk.tx.season.count({ where: { leagueId: desk.league.id } }));
  const length = days === undefined ? "" : ` of ${count(days, "day")}${format === "ladder" ? "" : " a round"}`;
  const reset = resetsRatings ? ", and reset the ratings when it closes" : "";
  return {
    request: `start season ${number}, a ${FORMAT_NAMES[format]} season${length}${reset}`,
    effects: [],
    affected: [],
    isRoutine: !resetsRatings,
    apply: (by) => startSeason(within(desk), desk.league, by, plan),
  };
}

export async function prepareDrop(
  desk: Desk,
  { memberId }: ChangeOf<"drop">,
  organiser: Person,
): Promise<PreparedChange> {
  const person = await personOf(desk, memberId);
  const isLeaving = person.discordId === organiser.discordId;
  const where = { ...involving(memberId), status: "playing", round: { not: null } } as const;
  const forfeited = isLeaving ? [] : await desk.tx.leagueMatch.findMany({ where });
  return {
    request: `drop ${named(memberId)}`,
    effects: forfeited.map(({ firstId, secondId }) => ({
      players: [firstId, secondId ?? undefined],
      before: null,
      after: firstId === memberId ? "second" : "first",
    })),
    affected: [memberId],
    isRoutine: isLeaving,
    apply: (by, reason) => dropPlayer(within(desk), desk.league, by, person, reason),
  };
}

export async function prepareSwap(desk: Desk, { memberIds: [a, b] }: ChangeOf<"swap">): Promise<PreparedChange> {
  const { number, round } = await requireSeason(desk.tx, desk.league);
  const people = [await personOf(desk, a), await personOf(desk, b)] as const;
  return {
    request: `swap ${named(a)} and ${named(b)} in the pairings for round ${round} of season ${number}`,
    effects: [],
    affected: [a, b],
    apply: (by) => swapPlayers(within(desk), desk.league, by, people),
  };
}

/** More time can help an organiser only in a ladder season, or while their own match is open. */
export async function prepareExtension(
  desk: Desk,
  { days, shown }: ChangeOf<"extend">,
  organiser: Person,
): Promise<PreparedChange> {
  const { tx, league } = desk;
  const season = await requireSeason(tx, league);
  const ownId = (await findMember(tx, league, organiser))?.id;
  const own = (await matchesOfRound(tx, season)).find(
    (match) => isUnsettled(match) && (match.firstId === ownId || match.secondId === ownId),
  );
  const isLadder = season.format === "ladder";
  return {
    request: `extend ${isLadder ? "" : `round ${season.round} of `}season ${season.number} by ${count(days, "day")}`,
    effects: [],
    affected: own?.secondId ? [own.firstId, own.secondId] : [],
    isRoutine: !isLadder && !own,
    apply: (by) => extendDeadline(within(desk), league, by, days, shown),
  };
}

/** An organiser who is leading can only give notice. That needs approval if it changes what happens to the ratings. */
export async function prepareClosing(
  desk: Desk,
  { season, resetsRatings }: ChangeOf<"close">,
  organiser: Person,
): Promise<PreparedChange> {
  const running = await requireSeason(desk.tx, desk.league);
  const [leader] = await leadersOf(desk, running);
  const isLeading = leader?.discordId === organiser.discordId;
  const when = isLeading ? `in ${NOTICE_DAYS} days` : "now";
  return {
    request: `close season ${season} ${when}, and ${resetsRatings ? "reset" : "carry"} the ratings`,
    effects: [],
    affected: [],
    isRoutine: isLeading && resetsRatings === running.resetsRatings,
    apply: (by) => endSeason(within(desk), desk.league, by, resetsRatings, season),
  };
}

export async function prepareSettings(desk: Desk, change: ChangeOf<"settings">): Promise<PreparedChange> {
  const { tx, league } = desk;
  const [before, after] = [league.rules, changedRules(league.rules, change.rules)];
  const underWay = await tx.season.findMany({
    where: { leagueId: league.id, OR: [{ stage: "open" }, { stage: "preview", round: { gt: 1 } }] },
  });
  const changesScoring = underWay.some(({ format }) =>
    (format === "ladder" ? SETTLING : SCORING).some((rule) => before[rule] !== after[rule]),
  );
  // These make it easier to collect wins from reports that nobody answers, or harder for rivals to catch up.
  const changesReports = after.confirmHours < before.confirmHours || after.repeatLimit !== before.repeatLimit;
  return {
    request: settingsWords(change),
    effects: [],
    affected: [],
    isRoutine: !changesScoring && !changesReports,
    apply: (by) => changeSettings(within(desk), league, by, change),
  };
}
