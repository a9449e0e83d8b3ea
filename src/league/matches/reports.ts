import { z } from "zod";
import { Refusal } from "../../engine/basics/refusal.js";
import { checkNameLength } from "../../engine/text/names.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, MatchResult, Member } from "../../generated/sqlite/client.js";
import { HOUR } from "../../time/durations.js";
import type { League, LeagueContext } from "../league.js";
import { requireActiveMember } from "../members/members.js";
import { enqueuePost } from "../posts/outbox.js";
import { VERDICTS, type Verdict } from "../rules.js";
import { hasLiveBattle } from "../storage/match-games.js";
import { findResultsBetweenSince, updateMatch } from "../storage/matches.js";
import { findAwayUntil, findMember, loadMember } from "../storage/members.js";
import { findAllUnsettledBetween, type MatchScope } from "../storage/open-matches.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { checkRoomForOpenMatch } from "./capacity.js";
import { chooseMission, type MatchSelector, resolveMatch } from "./challenges.js";
import { loadMatchCard, type MatchCard, requirePerson } from "./match-cards.js";
import { describeResult, isUnsettled, type LineUps } from "./outcomes.js";
import { addMatch, checkRepeatLimit, requireMatch, settleMatch } from "./results.js";

/** A player's report of a game that was played on a real table. */
export const resultReportSchema = z.object({
  verdict: z.enum(VERDICTS),
  mission: z.string().optional(),
  force: z.string().optional(),
  theirForce: z.string().optional(),
});
export type ResultReport = z.infer<typeof resultReportSchema>;

/**
 * Returned when nothing was recorded, because the report could be of `card` or of another game. The match is either a
 * battle that is still going, or a result that has just been recorded.
 */
export interface AmbiguousReport {
  readonly question: "battle" | "repeat";
  readonly card: MatchCard;
}

/** The player's answer to an `AmbiguousReport`: whether they meant the match with this number, or another game. */
export interface ReportClarification {
  readonly number: number;
  readonly game: "same" | "another";
}

/** The opponent may be left out by somebody with just one match to finish. */
type ReportTarget = { readonly opponent?: Person } | ReportClarification;

/** Within this time of a result, a report of the same result may be a second report of the same game. */
const REPEAT_REPORT_WINDOW = 12 * HOUR;

export interface FiledReport {
  readonly card: MatchCard;
  /** True if the report has replaced the same player's earlier one, which was still unanswered. */
  readonly isChanged?: boolean;
}

export function resultFromVerdict(verdict: Verdict, isFirst: boolean): MatchResult {
  if (verdict === "draw") return "draw";
  return (verdict === "win") === isFirst ? "first" : "second";
}

export function confirmReport(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<LeagueMatch> {
  return settleMatch(leagueTx, match, { result: match.result, source: "report", isRated: true });
}

/**
 * Returns when the player who must answer a report is back from being away. It returns undefined for a report that they
 * won, and for a season's match, because neither waits for them.
 */
async function answererBackAt({ tx }: LeagueTransaction, match: LeagueMatch): Promise<Date | undefined> {
  const isFirst = match.reporterId !== match.firstId;
  if (match.seasonId !== null || match.result === resultFromVerdict("win", isFirst)) return undefined;
  const id = isFirst ? match.firstId : (match.secondId ?? match.firstId);
  return findAwayUntil(tx, id);
}

/**
 * Handles a report whose time is up. It is confirmed, unless it would end a live battle, or the other player has been
 * away. Without those exceptions, a false report would beat anybody who is on holiday.
 */
export async function expireReport(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<void> {
  if (await hasLiveBattle(leagueTx.tx, match)) {
    const lapsed = await updateMatch(leagueTx.tx, match, {
      status: "playing",
      result: null,
      reporterId: null,
      expiresAt: null,
    });
    await enqueuePost(leagueTx, { kind: "report lapsed", card: await loadMatchCard(leagueTx, lapsed) });
    return;
  }
  const backAt = await answererBackAt(leagueTx, match);
  const expiresAt = backAt && new Date(backAt.getTime() + leagueTx.league.rules.confirmHours * HOUR);
  if (expiresAt && expiresAt > leagueTx.now) await updateMatch(leagueTx.tx, match, { expiresAt });
  else await confirmReport(leagueTx, match);
}

async function disputeReport(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<LeagueMatch> {
  if (match.status === "disputed") return match;
  const disputed = await updateMatch(leagueTx.tx, match, { status: "disputed", expiresAt: null });
  await enqueuePost(leagueTx, { kind: "disputed", card: await loadMatchCard(leagueTx, disputed) });
  return disputed;
}

async function opponentFor(leagueTx: LeagueTransaction, own: Member, target: ReportTarget): Promise<Member> {
  const opponent = "opponent" in target ? target.opponent : undefined;
  if (opponent) {
    const known = await findMember(leagueTx.tx, leagueTx.league, opponent);
    if (known?.id === own.id) throw new Refusal("You can't play yourself. Name your opponent.");
    return known ?? requireActiveMember(leagueTx, opponent, false);
  }
  const scope: MatchScope = { kind: "number" in target ? "own" : "own unsettled", memberId: own.id };
  const { firstId, secondId } = await resolveMatch(
    leagueTx,
    target,
    scope,
    "Say whom you played, with the opponent option.",
  );
  return loadMember(leagueTx.tx, firstId === own.id ? (secondId ?? 0) : firstId);
}

async function findRecentSameResult(
  { tx, now }: LeagueTransaction,
  own: Member,
  other: Member,
  verdict: Verdict,
): Promise<LeagueMatch | undefined> {
  const recent = await findResultsBetweenSince(tx, own.id, other.id, new Date(now.getTime() - REPEAT_REPORT_WINDOW));
  return recent.find(({ result, firstId }) => result === resultFromVerdict(verdict, firstId === own.id));
}

/**
 * Returns the two players' open match, or else a new one. If they have a live battle, it asks whether the report is of
 * that.
 */
async function matchToReport(
  leagueTx: LeagueTransaction,
  own: Member,
  verdict: Verdict,
  target: ReportTarget,
): Promise<LeagueMatch | AmbiguousReport> {
  const game = "game" in target ? target.game : undefined;
  const other = await opponentFor(leagueTx, own, target);
  if ("game" in target && game === "same") {
    const match = await requireMatch(leagueTx, target.number);
    return isUnsettled(match) ? match : { question: "repeat", card: await loadMatchCard(leagueTx, match) };
  }
  const open = await findAllUnsettledBetween(leagueTx.tx, own.id, other.id);
  const battles: LeagueMatch[] = [];
  for (const match of open)
    if (match.status === "playing" && (await hasLiveBattle(leagueTx.tx, match))) battles.push(match);
  const [battle] = battles;
  const paired = open.find((match) => !battles.includes(match));
  if (battle && !game && paired?.status !== "reported")
    return { question: "battle", card: await loadMatchCard(leagueTx, battle) };
  if (paired) return paired;

  if (!other.isActive) await requireActiveMember(leagueTx, await requirePerson(leagueTx, other.id), false);
  await checkRepeatLimit(leagueTx, own.id, other.id);
  const repeated = game ? undefined : await findRecentSameResult(leagueTx, own, other, verdict);
  if (repeated) return { question: "repeat", card: await loadMatchCard(leagueTx, repeated) };
  await checkRoomForOpenMatch(leagueTx, own.id);
  return addMatch(leagueTx, { firstId: own.id, secondId: other.id, status: "playing" });
}

function reportedLineUps({ force, theirForce }: ResultReport, isFirst: boolean): string | undefined {
  if (force === undefined && theirForce === undefined) return undefined;
  for (const name of [force, theirForce]) checkNameLength(name ?? "");
  const lineUps: LineUps = [force, theirForce].map((name) => ({ force: name, units: [] }));
  return JSON.stringify(isFirst ? lineUps : lineUps.toReversed());
}

/**
 * If the opponent has reported already, the same result confirms their report, and a different one disputes it. A
 * player can change their own disputed report only to a loss.
 */
export function reportResult(
  context: LeagueContext,
  league: League,
  person: Person,
  report: ResultReport,
  target: ReportTarget,
): Promise<FiledReport | AmbiguousReport> {
  return changeLeague(context, league, async (leagueTx) => {
    const own = await requireActiveMember(leagueTx, person, true);
    const match = await matchToReport(leagueTx, own, report.verdict, target);
    if ("question" in match) return match;
    const isFirst = match.firstId === own.id;
    const result = resultFromVerdict(report.verdict, isFirst);
    if (match.status !== "playing" && match.reporterId !== own.id) {
      const respond = match.result === result ? confirmReport : disputeReport;
      return { card: await loadMatchCard(leagueTx, await respond(leagueTx, match)) };
    }
    if (match.status === "disputed") {
      if (report.verdict === "loss" && match.result !== result)
        return { card: await loadMatchCard(leagueTx, await confirmReport(leagueTx, { ...match, result })) };
      throw new Refusal(`Your report of #${match.number} is disputed, and is with the organisers.`);
    }
    if (match.status === "reported" && match.result === result)
      throw new Refusal(
        `You have already reported that, as #${match.number}. It is waiting for your opponent. Report another game between you once it is settled.`,
      );
    const reported = await updateMatch(leagueTx.tx, match, {
      status: "reported",
      result,
      reporterId: own.id,
      expiresAt: new Date(leagueTx.now.getTime() + leagueTx.league.rules.confirmHours * HOUR),
      mission: report.mission && chooseMission(leagueTx.league, report.mission),
      lineUps: reportedLineUps(report, isFirst),
    });
    const card = await loadMatchCard(leagueTx, reported);
    const isChanged = match.status === "reported";
    await enqueuePost(leagueTx, {
      kind: isChanged ? "report changed" : "reported",
      card,
      endsBattle: await hasLiveBattle(leagueTx.tx, match),
    });
    return { card, isChanged };
  });
}

const NOT_WAITING = "No such report is waiting for your answer.";

/** Returns the refusal for a member who names a match that has no report for them to answer. */
async function whyCannotAnswer(leagueTx: LeagueTransaction, id: number, number: number): Promise<string> {
  const { status, result, reporterId, first, second } = await loadMatchCard(
    leagueTx,
    await requireMatch(leagueTx, number),
  );
  if (!result || !second || status === "void") return `#${number} has no report to answer.`;
  const said = describeResult(result, first.name, second.name);
  if (status === "done") return `#${number} is settled: ${said}. If that is wrong, an organiser can amend it.`;
  const other = first.id === reporterId ? second : first;
  return other.id === id
    ? `The report of #${number} has been changed to “${said}”. Answer that one, or use /ladder confirm or /ladder dispute.`
    : `#${number} is for ${other.name} to answer. An organiser can settle it with /league result.`;
}

/** A button also names the result that it showed, as the reporter may have changed it since. */
export function answerReport(
  context: LeagueContext,
  league: League,
  person: Person,
  answer: "confirm" | "dispute",
  selector: MatchSelector & { readonly result?: MatchResult },
): Promise<MatchCard> {
  return changeLeague(context, league, async (leagueTx) => {
    const id = (await findMember(leagueTx.tx, leagueTx.league, person))?.id ?? 0;
    const refusal = "number" in selector ? await whyCannotAnswer(leagueTx, id, selector.number) : NOT_WAITING;
    const match = await resolveMatch(
      leagueTx,
      selector,
      { kind: "reports to answer", memberId: id, result: selector.result },
      refusal,
    );
    const respond = answer === "confirm" ? confirmReport : disputeReport;
    return loadMatchCard(leagueTx, await respond(leagueTx, match));
  });
}
