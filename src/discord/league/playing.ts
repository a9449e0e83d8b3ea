import { allNamed } from "../../engine/text/names.js";
import type { League } from "../../league/league.js";
import { acceptChallenge, declineChallenge, type MatchSelector } from "../../league/matches/challenges.js";
import type { MatchCard } from "../../league/matches/match-cards.js";
import { answerReport, type FiledReport } from "../../league/matches/reports.js";
import { hasMatchToForfeit, joinLeague, leaveLeague } from "../../league/members/joining.js";
import { importedNames } from "../../league/members/members.js";
import { matchHistoryOf } from "../../league/read-models/history.js";
import { memberProfileOf } from "../../league/read-models/profile.js";
import { standingsOf } from "../../league/read-models/standings.js";
import { inReadQueue } from "../../league/transactions/change-queue.js";
import type { InteractionContext } from "../interaction/context.js";
import { button, buttonRows } from "../messages/components.js";
import { escapeMarkdown } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { matchHistoryScreen, memberProfileScreen } from "./screens/records.js";
import { leagueRulesBlocks } from "./screens/rules.js";
import { standingsPageWith, standingsScreen } from "./screens/standings.js";
import { describePairing, matchLine } from "./wording.js";

/** Handlers for players' buttons and /ladder. */

export function panelReply(...blocks: readonly string[]): Reply {
  return { as: "panel", blocks };
}

export async function handleJoinLeague(context: InteractionContext, league: League): Promise<Reply> {
  const { isNew, isEntered, isBarred } = await joinLeague(context, league, context.person);
  const next = isEntered
    ? "You will be paired in the next round, and pinged."
    : "Find a game with /ladder challenge, or tell of one with /ladder report.";
  const greeting = isNew ? `You have joined ${league.name}. ${next}` : `You are in ${league.name} already.`;
  const [namesake] = allNamed(context.person.name, await importedNames(context.app.db, league), ({ value }) => [value]);
  const past = namesake
    ? [escapeMarkdown(`Imported results name ${namesake.value}. If that is you, ask an organiser for /league link.`)]
    : [];
  const bar = isBarred ? ["You can play in this season, but can't win a medal in it."] : [];
  return {
    as: "private",
    blocks: [escapeMarkdown(greeting), ...bar, ...past, "", ...leagueRulesBlocks(league, isEntered)],
  };
}

export async function handleLeaveLeague(
  context: InteractionContext,
  league: League,
  isConfirmed: boolean,
): Promise<Reply> {
  if (!isConfirmed && (await hasMatchToForfeit(context, league, context.person))) {
    const rows = buttonRows([button("Leave and forfeit", ["league", league.id, "leave"], "danger")]);
    return { as: "panel", blocks: ["Leaving now forfeits your game in this round."], rows };
  }
  await leaveLeague(context, league, context.person);
  return panelReply(
    escapeMarkdown(
      `You have left ${league.name}. Your rating and matches are kept, in case you come back. Any game from a challenge goes on, and is rated.`,
    ),
  );
}

export async function handleAcceptChallenge(
  context: InteractionContext,
  league: League,
  selector: MatchSelector,
): Promise<Reply> {
  const card = await acceptChallenge(context, league, context.person, selector);
  const next = league.rules.isReportOnly
    ? "Send /ladder report when you have played."
    : `Its thread is opening in <#${league.channelId}>.`;
  return panelReply(`${describePairing(card)} is on. ${next}`);
}

export async function handleDeclineChallenge(
  context: InteractionContext,
  league: League,
  selector: MatchSelector,
): Promise<Reply> {
  return panelReply(`You have ${await declineChallenge(context, league, context.person, selector)} the challenge.`);
}

export function replyToReport({ card, isChanged }: FiledReport): Reply {
  const next: Partial<Record<MatchCard["status"], string>> = {
    reported: "It counts once your opponent confirms it, or says nothing in time.",
    disputed: "The organisers will settle it.",
  };
  const replaced = `This replaces the result that you gave for #${card.number}. If you played twice, report the other game once this one is settled.`;
  return panelReply(
    matchLine(card),
    next[card.status] ?? "It is confirmed, and rated.",
    ...(isChanged ? [replaced] : []),
  );
}

export async function handleReportAnswer(
  context: InteractionContext,
  league: League,
  verdict: "confirm" | "dispute",
  selector: Parameters<typeof answerReport>[4],
): Promise<Reply> {
  return replyToReport({ card: await answerReport(context, league, context.person, verdict, selector) });
}

/** Without `page`, it shows the page that lists the caller. */
export async function showStandings(
  { app, person }: InteractionContext,
  league: League,
  season?: number,
  page?: number,
): Promise<Reply> {
  const standings = await inReadQueue(app, person.discordId, () => standingsOf(app.db, league, app.now(), season));
  return { as: "panel", ...standingsScreen(league, standings, page ?? standingsPageWith(standings, person.discordId)) };
}

export async function showMemberProfile(context: InteractionContext, league: League, member: number): Promise<Reply> {
  const profile = await memberProfileOf(context.app, league, member, context.person.discordId);
  return { as: "panel", ...(await memberProfileScreen(league, profile, context)) };
}

export async function showMatchHistory(
  { app }: InteractionContext,
  league: League,
  member: number,
  page: number,
): Promise<Reply> {
  return {
    as: "panel",
    ...matchHistoryScreen(league, member, await matchHistoryOf(app, league, member || undefined, page)),
  };
}
