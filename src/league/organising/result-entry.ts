import { Refusal } from "../../engine/basics/refusal.js";
import { allNamed } from "../../engine/text/names.js";
import { quoted } from "../../engine/text/words.js";
import type { Caller } from "../../games/game.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, MatchResult } from "../../generated/sqlite/client.js";
import { DAY, HOUR } from "../../time/durations.js";
import { type AwaitingApproval, applyOrRequestApproval } from "../approval/requesting.js";
import type { League, LeagueContext } from "../league.js";
import { checkRoomForMatch } from "../matches/capacity.js";
import { loadMatchCard, type MatchCard } from "../matches/match-cards.js";
import { resultFromVerdict } from "../matches/reports.js";
import { addMatch, requireMatch } from "../matches/results.js";
import { findOrCreateMember } from "../members/members.js";
import type { Verdict } from "../rules.js";
import { findMatchNumbersWithReason } from "../storage/audit-log.js";
import { hasLiveBattle } from "../storage/match-games.js";
import { findRecentOrPendingResult, findResultAmongNumbers } from "../storage/matches.js";
import { findUnsettledMatchBetween } from "../storage/open-matches.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import type { ResultCorrection } from "./result-corrections.js";

/** Works out which match and which result an organiser means by /league result and /league void. */

export interface CorrectionOutcome {
  readonly card: MatchCard;
  readonly waiting?: AwaitingApproval;
}

interface EnteredResult {
  readonly match?: number;
  /** The player whose `verdict` it is. If `match` is given, this can be left out for a draw or a double loss. */
  readonly player?: Person;
  /** An alternative to `player`: the name of one of the match's two players, who may not be on Discord. */
  readonly name?: string;
  readonly opponent?: Person;
  readonly verdict: Verdict | "both lose";
  readonly isRated: boolean;
  /** True to add a new match, even if the two players have an open match or have played lately. */
  readonly isAnother?: boolean;
  readonly reason: string;
}

const RECENT_MATCH_WINDOW = 7 * DAY;

async function checkIsNotRecent({ tx, now }: LeagueTransaction, a: number, b: number): Promise<void> {
  const recent = await findRecentOrPendingResult(tx, a, b, new Date(now.getTime() - RECENT_MATCH_WINDOW));
  if (!recent) return;
  const { number, status } = recent;
  const known = status === "done" ? `have just played #${number}` : `have a result waiting for approval, #${number}`;
  throw new Refusal(
    `Those two ${known}. To amend that, add match:${number}. If they have played again, add another:True.`,
  );
}

/** Refuses a repeat of a command with `another`. Only the reason distinguishes a second game from a command sent twice. */
async function checkIsNotResent(
  { tx, league, now }: LeagueTransaction,
  a: number,
  b: number,
  reason: string,
): Promise<void> {
  const numbers = await findMatchNumbersWithReason(tx, league.id, reason, new Date(now.getTime() - HOUR));
  const same = await findResultAmongNumbers(tx, a, b, numbers);
  if (same)
    throw new Refusal(
      `#${same.number} has just been entered for those two, with that reason. If this is a further game, give it a reason of its own, such as “game 3”.`,
    );
}

/** A new match stays void until its result is applied. */
async function findOrAddMatch(leagueTx: LeagueTransaction, entered: EnteredResult): Promise<LeagueMatch> {
  const { match, player, name, opponent, isAnother, reason } = entered;
  if (match !== undefined && isAnother)
    throw new Refusal(`Give match to change #${match}, or another:True to add a match, but not both.`);
  if (match !== undefined) return requireMatch(leagueTx, match);
  if (name !== undefined) throw new Refusal("The name option picks one of a match's players, so give the match too.");
  if (!player || !opponent)
    throw new Refusal("Say which match: pick it with the match option, or give both player and opponent.");
  const [first, second] = [await findOrCreateMember(leagueTx, player), await findOrCreateMember(leagueTx, opponent)];
  const open = isAnother ? null : await findUnsettledMatchBetween(leagueTx.tx, first.id, second.id);
  if (open?.status === "playing" && (await hasLiveBattle(leagueTx.tx, open)))
    throw new Refusal(
      `Those two are in the middle of a battle, #${open.number}. To end it with this result, add match:${open.number}. For a separate game, add another:True.`,
    );
  if (open) return open;
  if (isAnother) await checkIsNotResent(leagueTx, first.id, second.id, reason);
  else await checkIsNotRecent(leagueTx, first.id, second.id);
  await checkRoomForMatch(leagueTx);
  return addMatch(leagueTx, { firstId: first.id, secondId: second.id, status: "void" });
}

/**
 * Returns whether the verdict is the first player's, or undefined if nobody is named. Refuses anybody who is not in the
 * match.
 */
function isForFirst(
  { number, first, second }: MatchCard,
  { player, name, opponent }: EnteredResult,
): boolean | undefined {
  const players = second ? [first, second] : [first];
  const notIn = (who: string): Refusal =>
    new Refusal(`${who} did not play in #${number}, which is ${players.map((each) => each.name).join(" v ")}.`);
  function isFirst(person: Person): boolean {
    if (!players.some(({ discordId }) => discordId === person.discordId)) throw notIn(person.name);
    return first.discordId === person.discordId;
  }
  function isFirstNamed(typed: string): boolean {
    const [only, namesake] = allNamed(typed, players, (who) => [who.name]);
    if (!only) throw notIn(quoted(typed));
    if (namesake) throw new Refusal(`Both players of #${number} are called that. Use the player option.`);
    return only === first;
  }
  const sides = new Set([
    ...(player ? [isFirst(player)] : []),
    ...(name === undefined ? [] : [isFirstNamed(name)]),
    ...(opponent ? [!isFirst(opponent)] : []),
  ]);
  if (sides.size > 1)
    throw new Refusal("Say whose result it is with one of player and name. The other side is opponent.");
  return [...sides][0];
}

function matchResultOf(card: MatchCard, entered: EnteredResult): MatchResult {
  const { verdict } = entered;
  const isFirst = isForFirst(card, entered);
  if (verdict === "both lose") return "neither";
  if (verdict === "draw") return "draw";
  if (isFirst === undefined)
    throw new Refusal(`Say whose ${verdict} it is: add player, or name for somebody who is not on Discord.`);
  return resultFromVerdict(verdict, isFirst);
}

async function submitCorrection(
  leagueTx: LeagueTransaction,
  caller: Caller,
  number: number,
  correction: ResultCorrection,
  reason: string,
): Promise<CorrectionOutcome> {
  const waiting = await applyOrRequestApproval(leagueTx, caller, { kind: "result", number, ...correction }, reason);
  return { card: await loadMatchCard(leagueTx, await requireMatch(leagueTx, number)), waiting };
}

export function enterResult(
  context: LeagueContext,
  league: League,
  caller: Caller,
  entered: EnteredResult,
): Promise<CorrectionOutcome> {
  return changeLeague(context, league, async (leagueTx) => {
    const { player, opponent, isRated, reason } = entered;
    if (player && player.discordId === opponent?.discordId)
      throw new Refusal("The player and the opponent are the same person.");
    const card = await loadMatchCard(leagueTx, await findOrAddMatch(leagueTx, entered));
    const result = matchResultOf(card, entered);
    return submitCorrection(
      leagueTx,
      caller,
      card.number,
      { result, isRated: isRated && result !== "neither" },
      reason,
    );
  });
}

export function voidResult(
  context: LeagueContext,
  league: League,
  caller: Caller,
  number: number,
  reason: string,
): Promise<CorrectionOutcome> {
  return changeLeague(context, league, (leagueTx) =>
    submitCorrection(leagueTx, caller, number, { result: "void", isRated: false }, reason),
  );
}
