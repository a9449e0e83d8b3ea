import { allNamed } from "../../engine/text/names.js";
import type { Card } from "../../league/cards.js";
import { acceptChallenge, declineChallenge, type WhichMatch } from "../../league/challenges.js";
import { hasMatchToForfeit, joinLeague, leaveLeague } from "../../league/joining.js";
import type { League } from "../../league/league.js";
import { importedNames } from "../../league/members.js";
import { historyOf } from "../../league/reading/history.js";
import { profileOf } from "../../league/reading/profile.js";
import { standingsOf } from "../../league/reading/standings.js";
import { answerReport, type Reported } from "../../league/reports.js";
import { inReadersTurn } from "../../league/turns.js";
import type { Call } from "../interaction/call.js";
import { button, buttonRows } from "../messages/components.js";
import { plain } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { historyScreen, profileScreen } from "./screens/records.js";
import { rulesBlocks } from "./screens/rules.js";
import { pageWith, standingsScreen } from "./screens/standings.js";
import { cardLine, pairing } from "./wording.js";

/** What any player can do in a league, by button or by /ladder. */

export function told(...blocks: readonly string[]): Reply {
  return { as: "panel", blocks };
}

export async function enterLeague(call: Call, league: League): Promise<Reply> {
  const { isNew, isEntered, isBarred } = await joinLeague(call, league, call.person);
  const next = isEntered
    ? "You will be paired in the next round, and pinged."
    : "Find a game with /ladder challenge, or tell of one with /ladder report.";
  const greeting = isNew ? `You have joined ${league.name}. ${next}` : `You are in ${league.name} already.`;
  const [namesake] = allNamed(call.person.name, await importedNames(call.games.db, league), ({ value }) => [value]);
  const past = namesake
    ? [plain(`Imported results name ${namesake.value}. If that is you, ask an organiser for /league link.`)]
    : [];
  const bar = isBarred ? ["You can play in this season, but can't win a medal in it."] : [];
  return { as: "private", blocks: [plain(greeting), ...bar, ...past, "", ...rulesBlocks(league, isEntered)] };
}

export async function quitLeague(call: Call, league: League, isConfirmed: boolean): Promise<Reply> {
  if (!isConfirmed && (await hasMatchToForfeit(call, league, call.person))) {
    const rows = buttonRows([button("Leave and forfeit", ["league", league.id, "leave"], "danger")]);
    return { as: "panel", blocks: ["Leaving now forfeits your game in this round."], rows };
  }
  await leaveLeague(call, league, call.person);
  return told(
    plain(
      `You have left ${league.name}. Your rating and matches are kept, in case you come back. Any game from a challenge goes on, and is rated.`,
    ),
  );
}

export async function takeUpChallenge(call: Call, league: League, which: WhichMatch): Promise<Reply> {
  const card = await acceptChallenge(call, league, call.person, which);
  const next = league.rules.isReportOnly
    ? "Send /ladder report when you have played."
    : `Its thread is opening in <#${league.channelId}>.`;
  return told(`${pairing(card)} is on. ${next}`);
}

export async function turnDownChallenge(call: Call, league: League, which: WhichMatch): Promise<Reply> {
  return told(`You have ${await declineChallenge(call, league, call.person, which)} the challenge.`);
}

export function replyToReport({ card, isChanged }: Reported): Reply {
  const next: Partial<Record<Card["status"], string>> = {
    reported: "It counts once your opponent confirms it, or says nothing in time.",
    disputed: "The organisers will settle it.",
  };
  const replaced = `This replaces the result that you gave for #${card.number}. If you played twice, report the other game once this one is settled.`;
  return told(cardLine(card), next[card.status] ?? "It is confirmed, and rated.", ...(isChanged ? [replaced] : []));
}

export async function judgeReport(
  call: Call,
  league: League,
  verdict: "confirm" | "dispute",
  which: Parameters<typeof answerReport>[4],
): Promise<Reply> {
  return replyToReport({ card: await answerReport(call, league, call.person, verdict, which) });
}

/** By default, the page that the caller is on. */
export async function showStandings(
  { games, person }: Call,
  league: League,
  season?: number,
  page?: number,
): Promise<Reply> {
  const standings = await inReadersTurn(games, person.discordId, () =>
    standingsOf(games.db, league, games.now(), season),
  );
  return { as: "panel", ...standingsScreen(league, standings, page ?? pageWith(standings, person.discordId)) };
}

export async function showProfile(call: Call, league: League, member: number): Promise<Reply> {
  const profile = await profileOf(call.games, league, member, call.person.discordId);
  return { as: "panel", ...(await profileScreen(league, profile, call)) };
}

export async function showHistory({ games }: Call, league: League, member: number, page: number): Promise<Reply> {
  return { as: "panel", ...historyScreen(league, member, await historyOf(games, league, member || undefined, page)) };
}
