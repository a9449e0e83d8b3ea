import { present } from "../../engine/basics/lists.js";
import type { Seat } from "../../engine/basics/seat.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { dotted } from "../../engine/text/words.js";
import type { AppContext, GameResult } from "../../games/app-context.js";
import { adjudicate, wasCutOff } from "../../games/lobby/adjudication.js";
import { closeLeagueGame, lineUpsOf, storeLeagueGame } from "../../games/lobby/league-games.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, MatchResult } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { transientCauseOf } from "../../store/transient-errors.js";
import type { League, LeagueContext } from "../league.js";
import { auditAndAnnounce, memberPlaceholder } from "../organising/audit.js";
import { roundTitle } from "../season/season-log.js";
import {
  findLeagueIdOfGame,
  findMatchesWithLingeringGame,
  findNextMatchNeedingGame,
  hasBattleBegun,
  hasHadSubstitute,
  loadMatchOfGame,
} from "../storage/match-games.js";
import { updateMatch } from "../storage/matches.js";
import { findSeasonOfMatch } from "../storage/seasons.js";
import { inLeagueTransaction, type LeagueTransaction, lockLeague } from "../transactions/league-transaction.js";
import { loadMatchCard } from "./match-cards.js";
import { isUnsettled } from "./outcomes.js";
import { recordResult, settleMatch, settleNoShow, VOID_RESULT } from "./results.js";

/** Opens and ends the games that Sortie referees for a league's matches, and records their results. */

async function gameLabel({ tx, league }: LeagueTransaction, match: LeagueMatch): Promise<string> {
  const season = await findSeasonOfMatch(tx, match);
  return dotted(league.name, season ? await roundTitle(tx, season) : undefined, `#${match.number}`);
}

/**
 * Opens the game of the next match that needs one, and returns whether there was such a match. The game and the match
 * are written in one transaction, so a crash can't open a game twice.
 */
async function openNextGame(app: AppContext, leagueTx: LeagueTransaction): Promise<boolean> {
  const { tx, league } = leagueTx;
  const match = await findNextMatchNeedingGame(tx, league.id);
  if (!match) return false;
  const { first, second } = await loadMatchCard(leagueTx, match);
  const players = [first, second].flatMap((who) =>
    who?.discordId ? [{ discordId: who.discordId, name: who.name }] : [],
  );
  const { system, points, pace, forfeits } = league.rules;
  const newGame = {
    guildId: league.guildId,
    channelId: league.channelId,
    label: await gameLabel(leagueTx, match),
    players,
    pace,
    forfeits,
  };
  const options = { mission: match.mission ?? undefined, points };
  // Somebody who has been erased can't be seated, and the deadline then settles the match.
  const gameId =
    players.length === 2
      ? await storeLeagueGame(app, tx, { ...newGame, ruleset: rulesetNamed(system), options })
      : undefined;
  await updateMatch(tx, match, { needsGame: false, gameId });
  return true;
}

/** The games' first posts are left for the next sweep, so that a hundred new threads do not delay other games' posts. */
export async function openGames(app: AppContext, leagueId: number): Promise<void> {
  while (await inLeagueTransaction(app, leagueId, (leagueTx) => openNextGame(app, leagueTx)));
}

/** Returns the matches whose live game must end, because the match is settled or its season's deadline has passed. */
export async function matchesWithGameToEnd(db: Transaction, league: League, now: Date): Promise<LeagueMatch[]> {
  const overdueAt = league.rules.unfinished === "organiser" ? undefined : now;
  const matches = await findMatchesWithLingeringGame(db, league.id, overdueAt);
  return matches.filter((match) => !(isUnsettled(match) && match.game && wasCutOff(match.game, now)));
}

export interface EndGameFailure {
  readonly number: number;
  readonly error: unknown;
}

/**
 * Ends the games that are due to end. It returns any failures instead of throwing, so that one bad game holds up no
 * other.
 */
export async function endGames(app: AppContext, league: League): Promise<EndGameFailure[]> {
  const failures: EndGameFailure[] = [];
  for (const match of await matchesWithGameToEnd(app.db, league, app.now())) {
    const gameId = present(match.gameId ?? undefined, "a game");
    try {
      if (isUnsettled(match)) await adjudicate(app, gameId, league.rules.unfinished === "draw" ? "draw" : "score");
      else await closeLeagueGame(app, gameId);
    } catch (error) {
      // A transient database error would fail every other game too.
      if (transientCauseOf(error)) throw error;
      failures.push({ number: match.number, error });
    }
  }
  return failures;
}

/** A game is rated once its battle has begun, unless a substitute won or drew it, so a handover wins no points. */
export async function isGameRated(tx: Transaction, match: LeagueMatch, winner: Seat | undefined): Promise<boolean> {
  if (match.gameId === null || !(await hasBattleBegun(tx, match))) return false;
  return !(await hasHadSubstitute(tx, match.gameId, winner));
}

/** Unless it is settled as a no-show, a round's match waits for a report or the deadline, and any other match is voided. */
async function settleCancelledGame(
  leagueTx: LeagueTransaction,
  match: LeagueMatch,
  isDeserted: boolean,
): Promise<void> {
  if (match.status !== "playing" || (isDeserted && (await settleNoShow(leagueTx, match)))) return;
  if (match.round === null) await recordResult(leagueTx, match, VOID_RESULT);
}

async function auditCancellation(leagueTx: LeagueTransaction, match: LeagueMatch, by: Person): Promise<void> {
  const { first, second = first } = await loadMatchCard(leagueTx, match);
  const isVoided = match.status === "playing" && match.round === null;
  const effect = isVoided ? "which voids the match" : "and the match still needs a result";
  const act = `cancelled the game of #${match.number} (${memberPlaceholder(first.id)} v ${memberPlaceholder(second.id)}), ${effect}`;
  await auditAndAnnounce(
    leagueTx,
    { by, act },
    [first, second].flatMap(({ discordId }) => discordId ?? []),
  );
}

function resultWhenWonBy(winner: Seat | undefined): MatchResult {
  if (winner === undefined) return "draw";
  return winner === 0 ? "first" : "second";
}

async function settleFinishedGame(
  leagueTx: LeagueTransaction,
  { gameId, outcome, isDeserted, cancelledBy }: GameResult,
): Promise<void> {
  const { tx } = leagueTx;
  const match = await loadMatchOfGame(tx, gameId);
  if (!isUnsettled(match)) return;
  if (cancelledBy) await auditCancellation(leagueTx, match, cancelledBy);
  if (!outcome) return settleCancelledGame(leagueTx, match, isDeserted);
  const lineUps = await lineUpsOf(tx, gameId);
  const [winner] = outcome.winners;
  await settleMatch(leagueTx, match, {
    result: resultWhenWonBy(winner),
    source: lineUps ? "game" : "forfeit",
    isRated: await isGameRated(tx, match, winner),
    lineUps: lineUps && JSON.stringify(lineUps),
  });
}

/** Rates a league's game in the transaction that ends it. */
export async function onGameFinished(
  context: LeagueContext,
  tx: Transaction,
  result: GameResult,
): Promise<(() => void) | undefined> {
  const leagueId = await findLeagueIdOfGame(tx, result.gameId);
  if (leagueId === undefined) return undefined;
  await settleFinishedGame(await lockLeague(context.app, tx, leagueId), result);
  return () => context.onLeagueChanged(leagueId);
}
