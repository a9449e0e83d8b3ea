import { count } from "../../engine/text/words.js";
import type { Person } from "../../games/people/players.js";
import { requirePerson } from "../matches/match-cards.js";
import { isUnsettled } from "../matches/outcomes.js";
import { memberPlaceholder } from "../organising/audit.js";
import { changeSettings, describeSettingsChange } from "../organising/settings.js";
import { changedRules } from "../rules.js";
import { seasonLeadersOf } from "../season/closing.js";
import {
  CLOSING_WARNING_DAYS,
  dropPlayer,
  endSeason,
  extendDeadline,
  FORMAT_NAMES,
  startSeason,
  swapPlayers,
} from "../season/organising.js";
import { requireSeason } from "../season/season-log.js";
import { findMember } from "../storage/members.js";
import { findAllUnplayedRoundMatches, findRoundMatches } from "../storage/season-matches.js";
import { countSeasons, findSeasonsInPlay } from "../storage/seasons.js";
import { contextWithin, type LeagueTransaction } from "../transactions/league-transaction.js";
import type { ChangeOf, PreparedChange } from "./changes.js";

/** Prepares each change to a league's players, schedule or rules: whom it affects, and whether it is routine. */

/** The rules that settle the matches which a season's deadline finds unfinished. */
const SETTLING = ["unfinished", "noShow"] as const;
/** The settling rules, and those that say how many points a round's matches are worth. */
const SCORING = [...SETTLING, "win", "draw", "loss", "bye", "knockOutDraw"] as const;

/** A season that resets the ratings is not routine, because a reset lifts a low rating and wipes out a rival's lead. */
export async function prepareStart(leagueTx: LeagueTransaction, { plan }: ChangeOf<"start">): Promise<PreparedChange> {
  const { format, days, resetsRatings } = plan;
  const number = 1 + (await countSeasons(leagueTx.tx, leagueTx.league.id));
  const length = days === undefined ? "" : ` of ${count(days, "day")}${format === "ladder" ? "" : " a round"}`;
  const reset = resetsRatings ? ", and reset the ratings when it closes" : "";
  return {
    request: `start season ${number}, a ${FORMAT_NAMES[format]} season${length}${reset}`,
    effects: [],
    affected: [],
    isRoutine: !resetsRatings,
    apply: (by) => startSeason(contextWithin(leagueTx), leagueTx.league, by, plan),
  };
}

export async function prepareDrop(
  leagueTx: LeagueTransaction,
  { memberId }: ChangeOf<"drop">,
  organiser: Person,
): Promise<PreparedChange> {
  const person = await requirePerson(leagueTx, memberId);
  const isLeaving = person.discordId === organiser.discordId;
  const forfeited = isLeaving ? [] : await findAllUnplayedRoundMatches(leagueTx.tx, memberId);
  return {
    request: `drop ${memberPlaceholder(memberId)}`,
    effects: forfeited.map(({ firstId, secondId }) => ({
      players: [firstId, secondId ?? undefined],
      before: null,
      after: firstId === memberId ? "second" : "first",
    })),
    affected: [memberId],
    isRoutine: isLeaving,
    apply: (by, reason) => dropPlayer(contextWithin(leagueTx), leagueTx.league, by, person, reason),
  };
}

export async function prepareSwap(
  leagueTx: LeagueTransaction,
  { memberIds: [a, b] }: ChangeOf<"swap">,
): Promise<PreparedChange> {
  const { number, round } = await requireSeason(leagueTx.tx, leagueTx.league);
  const people = [await requirePerson(leagueTx, a), await requirePerson(leagueTx, b)] as const;
  return {
    request: `swap ${memberPlaceholder(a)} and ${memberPlaceholder(b)} in the pairings for round ${round} of season ${number}`,
    effects: [],
    affected: [a, b],
    apply: (by) => swapPlayers(contextWithin(leagueTx), leagueTx.league, by, people),
  };
}

/** More time can help an organiser only in a ladder season, or while their own match is open. */
export async function prepareExtension(
  leagueTx: LeagueTransaction,
  { days, shown }: ChangeOf<"extend">,
  organiser: Person,
): Promise<PreparedChange> {
  const { tx, league } = leagueTx;
  const season = await requireSeason(tx, league);
  const ownId = (await findMember(tx, league, organiser))?.id;
  const own = (await findRoundMatches(tx, season)).find(
    (match) => isUnsettled(match) && (match.firstId === ownId || match.secondId === ownId),
  );
  const isLadder = season.format === "ladder";
  return {
    request: `extend ${isLadder ? "" : `round ${season.round} of `}season ${season.number} by ${count(days, "day")}`,
    effects: [],
    affected: own?.secondId ? [own.firstId, own.secondId] : [],
    isRoutine: !isLadder && !own,
    apply: (by) => extendDeadline(contextWithin(leagueTx), league, by, days, shown),
  };
}

/**
 * An organiser who leads the season can only schedule its end. That needs approval if it changes whether ratings are
 * reset.
 */
export async function prepareClosing(
  leagueTx: LeagueTransaction,
  { season, resetsRatings }: ChangeOf<"close">,
  organiser: Person,
): Promise<PreparedChange> {
  const running = await requireSeason(leagueTx.tx, leagueTx.league);
  const [leader] = await seasonLeadersOf(leagueTx, running);
  const isLeading = leader?.discordId === organiser.discordId;
  const when = isLeading ? `in ${CLOSING_WARNING_DAYS} days` : "now";
  return {
    request: `close season ${season} ${when}, and ${resetsRatings ? "reset" : "carry"} the ratings`,
    effects: [],
    affected: [],
    isRoutine: isLeading && resetsRatings === running.resetsRatings,
    apply: (by) => endSeason(contextWithin(leagueTx), leagueTx.league, by, resetsRatings, season),
  };
}

export async function prepareSettings(
  leagueTx: LeagueTransaction,
  change: ChangeOf<"settings">,
): Promise<PreparedChange> {
  const { tx, league } = leagueTx;
  const [before, after] = [league.rules, changedRules(league.rules, change.rules)];
  const underWay = await findSeasonsInPlay(tx, league.id);
  const changesScoring = underWay.some(({ format }) =>
    (format === "ladder" ? SETTLING : SCORING).some((rule) => before[rule] !== after[rule]),
  );
  // These settings can make it easier to collect wins from unanswered reports, or harder for rivals to catch up.
  const changesReports = after.confirmHours < before.confirmHours || after.repeatLimit !== before.repeatLimit;
  return {
    request: describeSettingsChange(change),
    effects: [],
    affected: [],
    isRoutine: !changesScoring && !changesReports,
    apply: (by) => changeSettings(contextWithin(leagueTx), league, by, change),
  };
}
