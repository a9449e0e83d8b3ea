import { best } from "../../engine/basics/lists.js";
import { wasCutOff } from "../../games/lobby/adjudication.js";
import type { LeagueMatch, Season } from "../../generated/sqlite/client.js";
import { DAY } from "../../time/durations.js";
import { loadMatchCards } from "../matches/match-cards.js";
import { isUnsettled } from "../matches/outcomes.js";
import { MOST_SETTLED_PER_TRANSACTION, settleNoShow } from "../matches/results.js";
import { enqueuePost } from "../posts/outbox.js";
import { findGameOfMatch } from "../storage/match-games.js";
import { findRoundMatches, findUnsettledInSeason } from "../storage/season-matches.js";
import { findFinishingSeasons, findRunningSeason, findUnclosedSeasons, updateSeason } from "../storage/seasons.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { awardMedals, closeSeason } from "./closing.js";
import { settleOwnCutOffGame, settleOwnDispute } from "./organisers-own-matches.js";
import { isDecisive } from "./placings.js";
import { finishRound, openRound, USUAL_ROUND_DAYS } from "./rounds.js";
import { roundTitle } from "./season-log.js";
import { matchCardsWithSubstitutes } from "./substitutes.js";

/** Players are reminded when this much of a round is left, or a third of it if that is less. */
const REMINDER_LEAD_TIME = 2 * DAY;

function reminderAt({ deadline, days }: Season): Date | null {
  return (
    deadline && new Date(deadline.getTime() - Math.min(REMINDER_LEAD_TIME, ((days ?? USUAL_ROUND_DAYS) * DAY) / 3))
  );
}

function dueAt(season: Season): Date | null {
  const hasRoundOpen = season.stage === "open" && season.format !== "ladder";
  return hasRoundOpen && !season.isReminded ? reminderAt(season) : season.deadline;
}

/** Returns the time of the next reminder or deadline in any of the league's seasons. */
export async function seasonDueAt({ tx, league, now }: LeagueTransaction): Promise<Date | undefined> {
  const seasons = await findUnclosedSeasons(tx, league.id);
  const times = seasons.flatMap((season) => dueAt(season) ?? []).filter((time) => time > now);
  return best(times, (time) => -time.getTime());
}

export function isKnockOutUndecided(
  { league }: Pick<LeagueTransaction, "league">,
  season: Season,
  match: LeagueMatch,
): boolean {
  const needsWinner = season.firstKnockOutRound !== null && league.rules.knockOutDraw === "organiser";
  return needsWinner && !isUnsettled(match) && !isDecisive(match);
}

/**
 * A `held` match needs an organiser. An `ending` one has a report that will be confirmed, or a game that is about to be
 * ended.
 */
type DeadlineOutcome = "settled" | "ending" | "held";

async function settleAtDeadline(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<DeadlineOutcome> {
  const { needsGame, status } = match;
  const settledIf = (isSettled: boolean): DeadlineOutcome => (isSettled ? "settled" : "held");
  if (status === "disputed") return settledIf(await settleOwnDispute(leagueTx, match));
  if (status !== "playing") return "ending";
  const game = await findGameOfMatch(leagueTx.tx, match);
  if (game?.status === "damaged") return "held";
  if (game?.status !== "live" && !needsGame) return settledIf(await settleNoShow(leagueTx, match));
  if (game && wasCutOff(game, leagueTx.now))
    return settledIf(game.obstacle !== "outage" && (await settleOwnCutOffGame(leagueTx, match)));
  return leagueTx.league.rules.unfinished === "organiser" ? "held" : "ending";
}

/**
 * Settles the matches that a rule covers, and returns those that only an organiser can settle. Returns undefined if it
 * has settled as many as one transaction may.
 */
async function applyDeadline(
  leagueTx: LeagueTransaction,
  matches: readonly LeagueMatch[],
): Promise<LeagueMatch[] | undefined> {
  const held: LeagueMatch[] = [];
  let settled = 0;
  for (const match of matches) {
    const fate = await settleAtDeadline(leagueTx, match);
    if (fate === "held") held.push(match);
    if (fate === "settled" && ++settled === MOST_SETTLED_PER_TRANSACTION) return undefined;
  }
  return held;
}

/** Records whether the season is waiting for an organiser, and posts a request for one when the wait begins. */
async function updateHeldFlag(
  leagueTx: LeagueTransaction,
  season: Season,
  title: string,
  held: readonly LeagueMatch[],
): Promise<void> {
  const { tx, league } = leagueTx;
  const isHeld = held.length > 0;
  if (isHeld && !season.isHeld)
    await enqueuePost(leagueTx, { kind: "held", title, cards: await loadMatchCards(tx, league, held) });
  if (isHeld !== season.isHeld) await updateSeason(tx, season, { isHeld });
}

/** Awards a ladder season's medals once its last matches are settled. Returns false if it must be called again. */
async function advanceFinishingSeason(leagueTx: LeagueTransaction, season: Season): Promise<boolean> {
  const isOverdue = season.deadline !== null && season.deadline <= leagueTx.now;
  const held = isOverdue ? await applyDeadline(leagueTx, await findUnsettledInSeason(leagueTx.tx, season)) : [];
  if (!held) return false;
  if ((await findUnsettledInSeason(leagueTx.tx, season)).length === 0) await awardMedals(leagueTx, season);
  else await updateHeldFlag(leagueTx, season, `Season ${season.number}`, held);
  return true;
}

/**
 * Finishes the round, or sends any reminder that is due. `overdue` are the matches that the deadline has left to an
 * organiser.
 */
async function advanceOpenRound(
  leagueTx: LeagueTransaction,
  season: Season,
  deadline: Date,
  overdue: readonly LeagueMatch[],
): Promise<void> {
  const { tx, now } = leagueTx;
  const matches = await findRoundMatches(tx, season);
  const held = [...overdue, ...matches.filter((match) => isKnockOutUndecided(leagueTx, season, match))];
  if (held.length === 0 && !matches.some(isUnsettled)) return finishRound(leagueTx, season);

  const title = await roundTitle(tx, season);
  await updateHeldFlag(leagueTx, season, title, held);
  if (!season.isReminded && (reminderAt(season) ?? now) <= now) {
    const cards = await matchCardsWithSubstitutes(
      leagueTx,
      matches.filter(({ status }) => status === "playing"),
    );
    if (cards.length > 0 && deadline > now)
      await enqueuePost(leagueTx, { kind: "reminder", title, cards, deadline: deadline.getTime() });
    await updateSeason(tx, season, { isReminded: true });
  }
}

/** Opens, reminds, settles and closes whatever the time or the results call for. Returns false if it must be called again. */
export async function advanceSeason(leagueTx: LeagueTransaction): Promise<boolean> {
  const { tx, league, now } = leagueTx;
  for (const ended of await findFinishingSeasons(tx, league.id))
    if (!(await advanceFinishingSeason(leagueTx, ended))) return false;
  const season = await findRunningSeason(tx, league);
  if (!season?.deadline) return true;
  const isDue = season.deadline <= now;
  if (season.stage === "open" && season.format !== "ladder") {
    const overdue = isDue ? await applyDeadline(leagueTx, await findRoundMatches(tx, season)) : [];
    if (!overdue) return false;
    await advanceOpenRound(leagueTx, season, season.deadline, overdue);
  } else if (!isDue) return true;
  else if (season.needsPairing) return false;
  else await (season.format === "ladder" ? closeSeason : openRound)(leagueTx, season);
  // A round of nothing but byes is over as it opens.
  const after = await findRunningSeason(tx, league);
  return (after?.round === season.round && after.stage === season.stage) || advanceSeason(leagueTx);
}
