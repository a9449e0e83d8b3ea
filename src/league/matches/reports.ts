import { z } from "zod";
import { Refusal } from "../../engine/basics/refusal.js";
import { checkNameLength } from "../../engine/text/names.js";
import { HOUR } from "../../games/clock/pace.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, MatchResult, Member } from "../../generated/sqlite/client.js";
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

/** A game on a real table, as one of its players tells it. */
export const resultReportSchema = z.object({
  verdict: z.enum(VERDICTS),
  mission: z.string().optional(),
  force: z.string().optional(),
  theirForce: z.string().optional(),
});
export type ResultReport = z.infer<typeof resultReportSchema>;

/** Nothing has been reported, as it may mean this match or another: a battle still going, or a result just recorded. */
export interface AmbiguousReport {
  readonly question: "battle" | "repeat";
  readonly card: MatchCard;
}

/** The answer to a question about that match. */
export interface ReportClarification {
  readonly number: number;
  readonly game: "same" | "another";
}

/** The opponent may be left out by somebody with just one match to finish. */
type ReportTarget = { readonly opponent?: Person } | ReportClarification;

/** Within this time of a result, the same result again may be the same game told twice. */
const REPEAT_REPORT_WINDOW = 12 * HOUR;

export interface FiledReport {
  readonly card: MatchCard;
  /** It has replaced the same player's report, which was still waiting. */
  readonly isChanged?: boolean;
}

export function resultFromVerdict(verdict: Verdict, isFirst: boolean): MatchResult {
  if (verdict === "draw") return "draw";
  return (verdict === "win") === isFirst ? "first" : "second";
}

export function confirmReport(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<LeagueMatch> {
  return settleMatch(leagueTx, match, { result: match.result, source: "report", isRated: true });
}

/** When the player who has to answer a report is back from any days away. Their own win, or a season's match, does not wait. */
async function answererBackAt({ tx }: LeagueTransaction, match: LeagueMatch): Promise<Date | undefined> {
  const isFirst = match.reporterId !== match.firstId;
  if (match.seasonId !== null || match.result === resultFromVerdict("win", isFirst)) return undefined;
  const id = isFirst ? match.firstId : (match.secondId ?? match.firstId);
  return findAwayUntil(tx, id);
}

/**
 * Silence confirms a report, but it never ends a battle, and it does not run while the other player is away. Otherwise a
 * false report would beat anybody who is on holiday.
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

/** Their open match if they have one, and otherwise a new match. A battle that is still going is never assumed. */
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
 * If the opponent has reported already, the same result confirms theirs, and another disputes it.
 * A disputed report can be changed only by giving in.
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

/** Why a match that has been named is not the member's to answer. */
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
  which: MatchSelector & { readonly result?: MatchResult },
): Promise<MatchCard> {
  return changeLeague(context, league, async (leagueTx) => {
    const id = (await findMember(leagueTx.tx, leagueTx.league, person))?.id ?? 0;
    const refusal = "number" in which ? await whyCannotAnswer(leagueTx, id, which.number) : NOT_WAITING;
    const match = await resolveMatch(
      leagueTx,
      which,
      { kind: "reports to answer", memberId: id, result: which.result },
      refusal,
    );
    const respond = answer === "confirm" ? confirmReport : disputeReport;
    return loadMatchCard(leagueTx, await respond(leagueTx, match));
  });
}
