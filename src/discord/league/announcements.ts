import { present } from "../../engine/basics/lists.js";
import { dotted, listOf, signed } from "../../engine/text/words.js";
import type { League } from "../../league/league.js";
import type { MatchCard } from "../../league/matches/match-cards.js";
import type { LeaguePostData } from "../../league/posts/post-data.js";
import type { Announcement } from "../announcements/announcement.js";
import { button, buttonRows, textPart } from "../messages/components.js";
import { bold, escapeMarkdown, mention, subtext } from "../messages/markdown.js";
import { timestamp } from "../messages/times.js";
import {
  describeMatch,
  describePairing,
  discordIdsAmong,
  matchLine,
  matchPlayersOf,
  mentionMarkdown,
  nameMarkdown,
} from "./wording.js";

/** The mentions and pings that get the attention of a league's organisers. */
export interface OrganiserMentions extends Pick<Announcement, "pings" | "rolePings"> {
  readonly words: string;
}

type PostOfKind<Kind> = LeaguePostData & { readonly kind: Kind };

const MEDALS = ["🥇", "🥈", "🥉"];
const HOW_TO_REPORT = "Play on a real table, then send /ladder report.";

function challengeAnnouncement({ id }: League, card: MatchCard): Announcement {
  const { first, second, number, mission, expiresAt = 0 } = card;
  const words = second
    ? `${nameMarkdown(first)} challenges ${mentionMarkdown(second)}`
    : `${nameMarkdown(first)} challenges anybody`;
  return {
    blocks: [`${words}${mission ? ` to ${escapeMarkdown(mission)}` : ""}.`],
    rows: [
      textPart(`-# It lapses ${timestamp(expiresAt)}.`),
      ...buttonRows([
        button("Accept", ["league", id, "accept", number], "go"),
        button(second ? "Decline" : "Withdraw", ["league", id, "decline", number]),
      ]),
    ],
    pending: { topic: "challenge", number, named: discordIdsAmong([first]), lapsesAt: expiresAt },
    pings: discordIdsAmong([second]),
  };
}

function reportAnnouncement(
  { id }: League,
  { card, endsBattle }: { card: MatchCard; endsBattle?: boolean },
  verb: string,
): Announcement {
  const { number, reporterId, expiresAt = 0 } = card;
  const result = present(card.result, "a reported result");
  const [reporter = card.first, other = card.first] = matchPlayersOf(card).sort((a) => (a.id === reporterId ? -1 : 1));
  return {
    blocks: [
      `${nameMarkdown(reporter)} ${verb} \`#${number}\`: **${describeMatch(card)}**. Is that right, ${mentionMarkdown(other)}?`,
      ...(endsBattle ? ["⚠️ This would end the battle that you two are playing here."] : []),
    ],
    pending: { topic: "report", number, named: discordIdsAmong(matchPlayersOf(card)) },
    rows: [
      textPart(
        `-# ${endsBattle ? "Unless it is confirmed, it lapses" : "Silence confirms it"} ${timestamp(expiresAt)}.`,
      ),
      ...buttonRows([
        button("Confirm", ["league", id, "confirm", number, result], "go"),
        button("Dispute", ["league", id, "dispute", number, result], "danger"),
      ]),
    ],
    pings: discordIdsAmong([other]),
  };
}

function resultsAnnouncement(postData: PostOfKind<"results">): Announcement {
  const blocks = postData.results.flatMap(({ card, ratings }) => {
    const changes = ratings.map(
      ([rating, change], index) => `${matchPlayersOf(card)[index]?.name} ${rating} (${signed(change)})`,
    );
    return [matchLine(card), ...(changes.length > 0 ? [subtext(dotted(...changes))] : [])];
  });
  return { blocks, pings: [] };
}

/** Asks for approval of an organiser's change. If it needs no opponent's approval, the other organisers are pinged too. */
function changeAnnouncement(
  { id }: League,
  postData: PostOfKind<"change asked">,
  { pings, rolePings = [] }: Omit<OrganiserMentions, "words">,
): Announcement {
  const { by, serial, number, request, details, reason, wanted, affected, standIns } = postData;
  const hasOpponent = wanted.length > 0;
  const roles = hasOpponent ? [] : rolePings;
  const concerned = [...discordIdsAmong(wanted), ...discordIdsAmong(affected)];
  const others = new Set(hasOpponent ? [] : [...discordIdsAmong(standIns), ...pings]);
  const asked = [...others].filter((each) => each !== by.discordId && !concerned.includes(each));
  const mentions = [...asked.map(mention), ...roles.map((role) => `<@&${role}>`)];
  const players = hasOpponent ? listOf(wanted.map(mentionMarkdown)) : "any other player who gains nothing by it";
  return {
    blocks: [
      `${mention(by.discordId)}, as organiser, asks to ${bold(request)}.`,
      ...details.map(subtext),
      ...(reason ? [subtext(`Reason: ${reason}`)] : []),
      ...(affected.length > 0
        ? [`It ${hasOpponent ? "also " : ""}affects ${listOf(affected.map(mentionMarkdown))}.`]
        : []),
    ],
    pending: { topic: "change", number: serial, named: concerned },
    rows: [
      textPart([`That needs ${players}, or a second organiser.`, ...mentions].join(" ")),
      ...buttonRows([
        button("Confirm", ["league", id, "approve", number, serial], "go"),
        button("Dispute", ["league", id, "reject", number, serial]),
      ]),
    ],
    pings: [...concerned, ...asked],
    rolePings: [...roles],
  };
}

function asChangeAsked({ card, correction, by }: PostOfKind<"correction asked">): PostOfKind<"change asked"> {
  const { result, isRated, reason, serial } = correction;
  const change =
    result === "void"
      ? "void"
      : dotted(
          describeMatch({ ...card, result }, ({ name }) => name),
          !isRated && "unrated",
        );
  const wanted = matchPlayersOf(card).filter(({ discordId }) => discordId && discordId !== by.discordId);
  const asked = { request: `change #${card.number} to: ${change}`, details: [], wanted, affected: [], standIns: [] };
  return { kind: "change asked", by, serial, number: card.number, reason, ...asked };
}

function auditAnnouncement({ by, act, reason, affected = [], pingsBy }: PostOfKind<"act">): Announcement {
  const pings = affected.filter((id) => id !== by.discordId);
  return {
    blocks: [
      [`${mention(by.discordId)} ${escapeMarkdown(act)}.`, ...pings.map(mention)].join(" "),
      ...(reason ? [subtext(`Reason: ${reason}`)] : []),
    ],
    pings: pingsBy ? [by.discordId, ...pings] : pings,
  };
}

/**
 * Lists a round's matches. Players of a refereed game are not pinged as it opens, because the game's own post pings
 * them.
 */
function roundAnnouncement(
  { rules }: League,
  { kind, title, cards, sittingOut = [], deadline }: PostOfKind<"round" | "reminder">,
): Announcement {
  const isPinged = (card: MatchCard): boolean => kind === "reminder" || rules.isReportOnly || !card.second;
  const heading =
    kind === "round"
      ? `${bold(dotted(title, cards[0]?.mission))} is open until ${timestamp(deadline, "date")}.`
      : `${bold(title)} ends ${timestamp(deadline)}. Still to finish:`;
  return {
    blocks: [
      heading,
      ...cards.map(
        (card) => `\`#${card.number}\` ${describePairing(card, isPinged(card) ? mentionMarkdown : nameMarkdown)}`,
      ),
      ...sittingOut.map((who) => `${nameMarkdown(who)} sits this round out`),
      subtext(
        rules.isReportOnly
          ? HOW_TO_REPORT
          : "Each game has its own thread, and its clock starts when either of you presses Ready. If you play on a real table instead, send /ladder report.",
      ),
    ],
    pings: discordIdsAmong(cards.filter(isPinged).flatMap(matchPlayersOf)),
  };
}

function seasonClosedAnnouncement(
  { id }: League,
  { season, podium, resetsRatings }: PostOfKind<"closed">,
): Announcement {
  const [champion] = podium;
  return {
    blocks: [
      `**Season ${season} is over.** ${champion ? `🏆 ${mentionMarkdown(champion)} is the champion!` : "Nobody qualifies for a medal."}`,
      ...podium.map((who, place) => `${MEDALS[place]} ${mentionMarkdown(who)}`),
      subtext(resetsRatings ? "Ratings start afresh." : "Ratings carry over."),
    ],
    rows: buttonRows([button("Final standings", ["league", id, "standings", season, 0])]),
    pings: discordIdsAmong(podium),
  };
}

function announcementFor(
  league: League,
  postData: Exclude<LeaguePostData, { kind: "standings" }>,
  { words, ...organisers }: OrganiserMentions,
): Announcement {
  const status = buttonRows([button("Matches", ["league", league.id, "status", 0])]);
  switch (postData.kind) {
    case "challenge":
      return challengeAnnouncement(league, postData.card);
    case "accepted": {
      const { card } = postData;
      return {
        blocks: [
          `\`#${card.number}\` is on: ${dotted(describePairing(card, mentionMarkdown), card.mission)}`,
          subtext(HOW_TO_REPORT),
        ],
        pings: discordIdsAmong(matchPlayersOf(card)),
      };
    }
    case "declined":
      return {
        blocks: [`${mentionMarkdown(postData.card.first)}, your challenge is declined.`],
        pings: discordIdsAmong([postData.card.first]),
      };
    case "reported":
      return reportAnnouncement(league, postData, "reports");
    case "report changed":
      return reportAnnouncement(league, postData, "has changed their report of");
    case "report lapsed":
      return {
        blocks: [`The report of \`#${postData.card.number}\` was not confirmed, so the battle goes on.`],
        pings: [],
      };
    case "disputed":
      return {
        blocks: [
          matchLine(postData.card),
          `${words}: settle it with \`/league result match:${postData.card.number}\`, adding a player, their result and your reason. Or use \`/league void\`.`,
        ],
        ...organisers,
      };
    case "results":
      return resultsAnnouncement(postData);
    case "correction asked":
      return changeAnnouncement(league, asChangeAsked(postData), organisers);
    case "change asked":
      return changeAnnouncement(league, postData, organisers);
    case "act":
      return auditAnnouncement(postData);
    case "ladder season": {
      const until = postData.deadline === undefined ? "" : ` until ${timestamp(postData.deadline, "date")}`;
      return {
        blocks: [
          `**Season ${postData.season}** is open${until}. Play with /ladder challenge. The highest rating wins.`,
        ],
        pings: [],
      };
    }
    case "previewed":
      return {
        blocks: [
          `${bold(postData.title)} opens ${timestamp(postData.opensAt)}. ${words}: you can look over its pairings, or open it now.`,
        ],
        rows: status,
        ...organisers,
      };
    case "round":
    case "reminder":
      return roundAnnouncement(league, postData);
    case "nudge":
      return {
        blocks: [
          `${bold(postData.title)} ends ${timestamp(postData.deadline)}, and is waiting for:`,
          ...postData.players.map(mentionMarkdown),
        ],
        pings: discordIdsAmong(postData.players),
      };
    case "held":
      return {
        blocks: [
          `${bold(postData.title)} can't end by itself. ${words}: settle these with /league result.`,
          ...postData.cards.map(matchLine),
        ],
        rows: status,
        ...organisers,
      };
    case "new champion":
      return {
        blocks: [`🏆 That makes ${mentionMarkdown(postData.champion)} the champion of season ${postData.season}.`],
        pings: discordIdsAmong([postData.champion]),
      };
    case "closed":
      return seasonClosedAnnouncement(league, postData);
  }
}

/** Each post starts with its league's name, because one channel may hold several leagues. */
export function leagueAnnouncement(
  league: League,
  postData: Exclude<LeaguePostData, { kind: "standings" }>,
  organisers: OrganiserMentions,
): Announcement {
  const announcement = announcementFor(league, postData, organisers);
  return { ...announcement, blocks: [subtext(league.name), ...announcement.blocks] };
}
