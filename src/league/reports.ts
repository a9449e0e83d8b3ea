import { z } from "zod";
import { Refusal } from "../engine/basics/refusal.js";
import { checkNameLength } from "../engine/text/names.js";
import { HOUR } from "../games/clock/pace.js";
import type { Person } from "../games/people/players.js";
import type { LeagueMatch, MatchResult, Member, Prisma } from "../generated/sqlite/client.js";
import { checkRoomForOpenMatch } from "./capacity.js";
import { type Card, personOf } from "./cards.js";
import { matchMeant, missionFrom, type WhichMatch } from "./challenges.js";
import { atDesk, type Desk } from "./desk.js";
import type { League, Leagues } from "./league.js";
import {
  addMatch,
  between,
  cardFor,
  checkRepeats,
  hasLiveBattle,
  involving,
  isUnsettled,
  matchNumbered,
  ROUND_FIRST,
  settle,
  UNSETTLED,
  updateMatch,
} from "./matches.js";
import { findMember, requireActive } from "./members.js";
import { post } from "./outbox.js";
import { type LineUps, resultWords } from "./outcomes.js";
import { VERDICTS, type Verdict } from "./rules.js";

/** A game on a real table, as one of its players tells it. */
export const reportSchema = z.object({
  verdict: z.enum(VERDICTS),
  mission: z.string().optional(),
  force: z.string().optional(),
  theirForce: z.string().optional(),
});
export type Report = z.infer<typeof reportSchema>;

/** Nothing has been reported, as it may mean this match or another: a battle still going, or a result just recorded. */
export interface Question {
  readonly question: "battle" | "repeat";
  readonly card: Card;
}

/** The answer to a question about that match. */
export interface Meaning {
  readonly number: number;
  readonly game: "same" | "another";
}

/** The opponent may be left out by somebody with just one match to finish. */
type Whom = { readonly opponent?: Person } | Meaning;

/** Within this time of a result, the same result again may be the same game told twice. */
const SAME_SITTING = 12 * HOUR;

export interface Reported {
  readonly card: Card;
  /** It has replaced the same player's report, which was still waiting. */
  readonly isChanged?: boolean;
}

export function resultFrom(verdict: Verdict, isFirst: boolean): MatchResult {
  if (verdict === "draw") return "draw";
  return (verdict === "win") === isFirst ? "first" : "second";
}

export function confirmReport(desk: Desk, match: LeagueMatch): Promise<LeagueMatch> {
  return settle(desk, match, { result: match.result, source: "report", isRated: true });
}

/** When the player who has to answer a report is back from any days away. Their own win, or a season's match, does not wait. */
async function answererBackAt({ tx }: Desk, match: LeagueMatch): Promise<Date | undefined> {
  const isFirst = match.reporterId !== match.firstId;
  if (match.seasonId !== null || match.result === resultFrom("win", isFirst)) return undefined;
  const id = isFirst ? match.firstId : (match.secondId ?? match.firstId);
  const { player } = await tx.member.findUniqueOrThrow({ where: { id }, include: { player: true } });
  return player?.awayUntil ?? undefined;
}

/**
 * Silence confirms a report, but it never ends a battle, and it does not run while the other player is away. Otherwise a
 * false report would beat anybody who is on holiday.
 */
export async function expireReport(desk: Desk, match: LeagueMatch): Promise<void> {
  if (await hasLiveBattle(desk, match)) {
    const lapsed = await updateMatch(desk, match, {
      status: "playing",
      result: null,
      reporterId: null,
      expiresAt: null,
    });
    await post(desk, { kind: "report lapsed", card: await cardFor(desk, lapsed) });
    return;
  }
  const backAt = await answererBackAt(desk, match);
  const expiresAt = backAt && new Date(backAt.getTime() + desk.league.rules.confirmHours * HOUR);
  if (expiresAt && expiresAt > desk.now) await updateMatch(desk, match, { expiresAt });
  else await confirmReport(desk, match);
}

async function disputeReport(desk: Desk, match: LeagueMatch): Promise<LeagueMatch> {
  if (match.status === "disputed") return match;
  const disputed = await updateMatch(desk, match, { status: "disputed", expiresAt: null });
  await post(desk, { kind: "disputed", card: await cardFor(desk, disputed) });
  return disputed;
}

async function opponentFor(desk: Desk, own: Member, whom: Whom): Promise<Member> {
  const opponent = "opponent" in whom ? whom.opponent : undefined;
  if (opponent) {
    const known = await findMember(desk.tx, desk.league, opponent);
    if (known?.id === own.id) throw new Refusal("You can't play yourself. Name your opponent.");
    return known ?? requireActive(desk, opponent, false);
  }
  const mine = { ...involving(own.id), status: "number" in whom ? undefined : { in: [...UNSETTLED] } };
  const { firstId, secondId } = await matchMeant(desk, whom, mine, "Say whom you played, with the opponent option.");
  return desk.tx.member.findUniqueOrThrow({ where: { id: firstId === own.id ? (secondId ?? 0) : firstId } });
}

async function justRecorded(
  { tx, now }: Desk,
  own: Member,
  other: Member,
  verdict: Verdict,
): Promise<LeagueMatch | undefined> {
  const playedAt = { gt: new Date(now.getTime() - SAME_SITTING) };
  const recent = await tx.leagueMatch.findMany({
    where: { ...between(own.id, other.id), status: "done", playedAt },
    orderBy: { playedAt: "desc" },
  });
  return recent.find(({ result, firstId }) => result === resultFrom(verdict, firstId === own.id));
}

/** Their open match if they have one, and otherwise a new match. A battle that is still going is never assumed. */
async function matchFor(desk: Desk, own: Member, verdict: Verdict, whom: Whom): Promise<LeagueMatch | Question> {
  const game = "game" in whom ? whom.game : undefined;
  const other = await opponentFor(desk, own, whom);
  if ("game" in whom && game === "same") {
    const match = await matchNumbered(desk, whom.number);
    return isUnsettled(match) ? match : { question: "repeat", card: await cardFor(desk, match) };
  }
  const where = { ...between(own.id, other.id), status: { in: [...UNSETTLED] } };
  const open = await desk.tx.leagueMatch.findMany({ where, orderBy: [ROUND_FIRST, { number: "asc" }] });
  const battles: LeagueMatch[] = [];
  for (const match of open) if (match.status === "playing" && (await hasLiveBattle(desk, match))) battles.push(match);
  const [battle] = battles;
  const paired = open.find((match) => !battles.includes(match));
  if (battle && !game && paired?.status !== "reported")
    return { question: "battle", card: await cardFor(desk, battle) };
  if (paired) return paired;

  if (!other.isActive) await requireActive(desk, await personOf(desk, other.id), false);
  await checkRepeats(desk, own.id, other.id);
  const repeated = game ? undefined : await justRecorded(desk, own, other, verdict);
  if (repeated) return { question: "repeat", card: await cardFor(desk, repeated) };
  await checkRoomForOpenMatch(desk, own.id);
  return addMatch(desk, { firstId: own.id, secondId: other.id, status: "playing" });
}

function lineUpsOf({ force, theirForce }: Report, isFirst: boolean): string | undefined {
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
  leagues: Leagues,
  league: League,
  person: Person,
  told: Report,
  whom: Whom,
): Promise<Reported | Question> {
  return atDesk(leagues, league, async (desk) => {
    const own = await requireActive(desk, person, true);
    const match = await matchFor(desk, own, told.verdict, whom);
    if ("question" in match) return match;
    const isFirst = match.firstId === own.id;
    const result = resultFrom(told.verdict, isFirst);
    if (match.status !== "playing" && match.reporterId !== own.id) {
      const respond = match.result === result ? confirmReport : disputeReport;
      return { card: await cardFor(desk, await respond(desk, match)) };
    }
    if (match.status === "disputed") {
      if (told.verdict === "loss" && match.result !== result)
        return { card: await cardFor(desk, await confirmReport(desk, { ...match, result })) };
      throw new Refusal(`Your report of #${match.number} is disputed, and is with the organisers.`);
    }
    if (match.status === "reported" && match.result === result)
      throw new Refusal(
        `You have already reported that, as #${match.number}. It is waiting for your opponent. Report another game between you once it is settled.`,
      );
    const reported = await updateMatch(desk, match, {
      status: "reported",
      result,
      reporterId: own.id,
      expiresAt: new Date(desk.now.getTime() + desk.league.rules.confirmHours * HOUR),
      mission: told.mission && missionFrom(desk.league, told.mission),
      lineUps: lineUpsOf(told, isFirst),
    });
    const card = await cardFor(desk, reported);
    const isChanged = match.status === "reported";
    await post(desk, {
      kind: isChanged ? "report changed" : "reported",
      card,
      endsBattle: await hasLiveBattle(desk, match),
    });
    return { card, isChanged };
  });
}

/** The reports that are a member's to confirm or dispute. */
export function reportedTo(memberId: number): Prisma.LeagueMatchWhereInput {
  return { ...involving(memberId), status: { in: ["reported", "disputed"] }, reporterId: { not: memberId } };
}

const NOT_WAITING = "No such report is waiting for your answer.";

/** Why a match that has been named is not the member's to answer. */
async function whyNotTheirs(desk: Desk, id: number, number: number): Promise<string> {
  const { status, result, reporterId, first, second } = await cardFor(desk, await matchNumbered(desk, number));
  if (!result || !second || status === "void") return `#${number} has no report to answer.`;
  const said = resultWords(result, first.name, second.name);
  if (status === "done") return `#${number} is settled: ${said}. If that is wrong, an organiser can amend it.`;
  const other = first.id === reporterId ? second : first;
  return other.id === id
    ? `The report of #${number} has been changed to “${said}”. Answer that one, or use /ladder confirm or /ladder dispute.`
    : `#${number} is for ${other.name} to answer. An organiser can settle it with /league result.`;
}

/** A button also names the result that it showed, as the reporter may have changed it since. */
export function answerReport(
  leagues: Leagues,
  league: League,
  person: Person,
  answer: "confirm" | "dispute",
  which: WhichMatch & { readonly result?: MatchResult },
): Promise<Card> {
  return atDesk(leagues, league, async (desk) => {
    const id = (await findMember(desk.tx, desk.league, person))?.id ?? 0;
    const refusal = "number" in which ? await whyNotTheirs(desk, id, which.number) : NOT_WAITING;
    const match = await matchMeant(desk, which, { ...reportedTo(id), result: which.result }, refusal);
    const respond = answer === "confirm" ? confirmReport : disputeReport;
    return cardFor(desk, await respond(desk, match));
  });
}
