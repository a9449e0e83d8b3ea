import { present } from "../../engine/basics/lists.js";
import { dotted, listOf, signed } from "../../engine/text/words.js";
import type { Card } from "../../league/cards.js";
import type { League } from "../../league/league.js";
import type { Notice } from "../../league/notices.js";
import type { Announcement } from "../announcements/announcement.js";
import { button, buttonRows, textPart } from "../messages/components.js";
import { bold, mention, plain, subtext } from "../messages/markdown.js";
import { timestamp } from "../messages/times.js";
import { byMention, byName, cardLine, idsOf, outcome, pairing, playersOf } from "./wording.js";

/** How to call on a league's organisers. */
export interface Organisers extends Pick<Announcement, "pings" | "rolePings"> {
  readonly words: string;
}

type Of<Kind> = Notice & { readonly kind: Kind };

const MEDALS = ["🥇", "🥈", "🥉"];
const HOW_TO_REPORT = "Play on a real table, then send /ladder report.";

function challenge({ id }: League, card: Card): Announcement {
  const { first, second, number, mission, expiresAt = 0 } = card;
  const words = second ? `${byName(first)} challenges ${byMention(second)}` : `${byName(first)} challenges anybody`;
  return {
    blocks: [`${words}${mission ? ` to ${plain(mission)}` : ""}.`],
    rows: [
      textPart(`-# It lapses ${timestamp(expiresAt)}.`),
      ...buttonRows([
        button("Accept", ["league", id, "accept", number], "go"),
        button(second ? "Decline" : "Withdraw", ["league", id, "decline", number]),
      ]),
    ],
    pending: { topic: "challenge", number, named: idsOf([first]), lapsesAt: expiresAt },
    pings: idsOf([second]),
  };
}

function reported(
  { id }: League,
  { card, endsBattle }: { card: Card; endsBattle?: boolean },
  deed: string,
): Announcement {
  const { number, reporterId, expiresAt = 0 } = card;
  const result = present(card.result, "a reported result");
  const [reporter = card.first, other = card.first] = playersOf(card).sort((a) => (a.id === reporterId ? -1 : 1));
  return {
    blocks: [
      `${byName(reporter)} ${deed} \`#${number}\`: **${outcome(card)}**. Is that right, ${byMention(other)}?`,
      ...(endsBattle ? ["⚠️ This would end the battle that you two are playing here."] : []),
    ],
    pending: { topic: "report", number, named: idsOf(playersOf(card)) },
    rows: [
      textPart(
        `-# ${endsBattle ? "Unless it is confirmed, it lapses" : "Silence confirms it"} ${timestamp(expiresAt)}.`,
      ),
      ...buttonRows([
        button("Confirm", ["league", id, "confirm", number, result], "go"),
        button("Dispute", ["league", id, "dispute", number, result], "danger"),
      ]),
    ],
    pings: idsOf([other]),
  };
}

function results(notice: Of<"results">): Announcement {
  const blocks = notice.results.flatMap(({ card, ratings }) => {
    const changes = ratings.map(
      ([rating, change], index) => `${playersOf(card)[index]?.name} ${rating} (${signed(change)})`,
    );
    return [cardLine(card), ...(changes.length > 0 ? [subtext(dotted(...changes))] : [])];
  });
  return { blocks, pings: [] };
}

/** With no opponent to ask, the other organisers are pinged too. */
function changeAsked(
  { id }: League,
  notice: Of<"change asked">,
  { pings, rolePings = [] }: Omit<Organisers, "words">,
): Announcement {
  const { by, serial, number, request, details, reason, wanted, affected, standIns } = notice;
  const hasOpponent = wanted.length > 0;
  const roles = hasOpponent ? [] : rolePings;
  const told = [...idsOf(wanted), ...idsOf(affected)];
  const others = new Set(hasOpponent ? [] : [...idsOf(standIns), ...pings]);
  const asked = [...others].filter((each) => each !== by.discordId && !told.includes(each));
  const mentions = [...asked.map(mention), ...roles.map((role) => `<@&${role}>`)];
  const players = hasOpponent ? listOf(wanted.map(byMention)) : "any other player who gains nothing by it";
  return {
    blocks: [
      `${mention(by.discordId)}, as organiser, asks to ${bold(request)}.`,
      ...details.map(subtext),
      ...(reason ? [subtext(`Reason: ${reason}`)] : []),
      ...(affected.length > 0 ? [`It ${hasOpponent ? "also " : ""}affects ${listOf(affected.map(byMention))}.`] : []),
    ],
    pending: { topic: "change", number: serial, named: told },
    rows: [
      textPart([`That needs ${players}, or a second organiser.`, ...mentions].join(" ")),
      ...buttonRows([
        button("Confirm", ["league", id, "approve", number, serial], "go"),
        button("Dispute", ["league", id, "reject", number, serial]),
      ]),
    ],
    pings: [...told, ...asked],
    rolePings: [...roles],
  };
}

function asChangeAsked({ card, correction, by }: Of<"correction asked">): Of<"change asked"> {
  const { result, isRated, reason, serial } = correction;
  const change =
    result === "void"
      ? "void"
      : dotted(
          outcome({ ...card, result }, ({ name }) => name),
          !isRated && "unrated",
        );
  const wanted = playersOf(card).filter(({ discordId }) => discordId && discordId !== by.discordId);
  const asked = { request: `change #${card.number} to: ${change}`, details: [], wanted, affected: [], standIns: [] };
  return { kind: "change asked", by, serial, number: card.number, reason, ...asked };
}

function organisersAct({ by, act, reason, affected = [], pingsBy }: Of<"act">): Announcement {
  const pings = affected.filter((id) => id !== by.discordId);
  return {
    blocks: [
      [`${mention(by.discordId)} ${plain(act)}.`, ...pings.map(mention)].join(" "),
      ...(reason ? [subtext(`Reason: ${reason}`)] : []),
    ],
    pings: pingsBy ? [by.discordId, ...pings] : pings,
  };
}

/** Where Sortie referees, each game's own post pings its players. */
function round(
  { rules }: League,
  { kind, title, cards, sittingOut = [], deadline }: Of<"round" | "reminder">,
): Announcement {
  const isPinged = (card: Card): boolean => kind === "reminder" || rules.isReportOnly || !card.second;
  const heading =
    kind === "round"
      ? `${bold(dotted(title, cards[0]?.mission))} is open until ${timestamp(deadline, "date")}.`
      : `${bold(title)} ends ${timestamp(deadline)}. Still to finish:`;
  return {
    blocks: [
      heading,
      ...cards.map((card) => `\`#${card.number}\` ${pairing(card, isPinged(card) ? byMention : byName)}`),
      ...sittingOut.map((who) => `${byName(who)} sits this round out`),
      subtext(
        rules.isReportOnly
          ? HOW_TO_REPORT
          : "Each game has its own thread, and its clock starts when either of you presses Ready. If you play on a real table instead, send /ladder report.",
      ),
    ],
    pings: idsOf(cards.filter(isPinged).flatMap(playersOf)),
  };
}

function closed({ id }: League, { season, podium, resetsRatings }: Of<"closed">): Announcement {
  const [champion] = podium;
  return {
    blocks: [
      `**Season ${season} is over.** ${champion ? `🏆 ${byMention(champion)} is the champion!` : "Nobody qualifies for a medal."}`,
      ...podium.map((who, place) => `${MEDALS[place]} ${byMention(who)}`),
      subtext(resetsRatings ? "Ratings start afresh." : "Ratings carry over."),
    ],
    rows: buttonRows([button("Final standings", ["league", id, "standings", season, 0])]),
    pings: idsOf(podium),
  };
}

function worded(
  league: League,
  notice: Exclude<Notice, { kind: "standings" }>,
  { words, ...organisers }: Organisers,
): Announcement {
  const status = buttonRows([button("Matches", ["league", league.id, "status", 0])]);
  switch (notice.kind) {
    case "challenge":
      return challenge(league, notice.card);
    case "accepted": {
      const { card } = notice;
      return {
        blocks: [
          `\`#${card.number}\` is on: ${dotted(pairing(card, byMention), card.mission)}`,
          subtext(HOW_TO_REPORT),
        ],
        pings: idsOf(playersOf(card)),
      };
    }
    case "declined":
      return {
        blocks: [`${byMention(notice.card.first)}, your challenge is declined.`],
        pings: idsOf([notice.card.first]),
      };
    case "reported":
      return reported(league, notice, "reports");
    case "report changed":
      return reported(league, notice, "has changed their report of");
    case "report lapsed":
      return {
        blocks: [`The report of \`#${notice.card.number}\` was not confirmed, so the battle goes on.`],
        pings: [],
      };
    case "disputed":
      return {
        blocks: [
          cardLine(notice.card),
          `${words}: settle it with \`/league result match:${notice.card.number}\`, adding a player, their result and your reason. Or use \`/league void\`.`,
        ],
        ...organisers,
      };
    case "results":
      return results(notice);
    case "correction asked":
      return changeAsked(league, asChangeAsked(notice), organisers);
    case "change asked":
      return changeAsked(league, notice, organisers);
    case "act":
      return organisersAct(notice);
    case "ladder season": {
      const until = notice.deadline === undefined ? "" : ` until ${timestamp(notice.deadline, "date")}`;
      return {
        blocks: [`**Season ${notice.season}** is open${until}. Play with /ladder challenge. The highest rating wins.`],
        pings: [],
      };
    }
    case "previewed":
      return {
        blocks: [
          `${bold(notice.title)} opens ${timestamp(notice.opensAt)}. ${words}: you can look over its pairings, or open it now.`,
        ],
        rows: status,
        ...organisers,
      };
    case "round":
    case "reminder":
      return round(league, notice);
    case "nudge":
      return {
        blocks: [
          `${bold(notice.title)} ends ${timestamp(notice.deadline)}, and is waiting for:`,
          ...notice.players.map(byMention),
        ],
        pings: idsOf(notice.players),
      };
    case "held":
      return {
        blocks: [
          `${bold(notice.title)} can't end by itself. ${words}: settle these with /league result.`,
          ...notice.cards.map(cardLine),
        ],
        rows: status,
        ...organisers,
      };
    case "new champion":
      return {
        blocks: [`🏆 That makes ${byMention(notice.champion)} the champion of season ${notice.season}.`],
        pings: idsOf([notice.champion]),
      };
    case "closed":
      return closed(league, notice);
  }
}

/** One channel may hold several leagues, so each post says whose it is. */
export function announceNotice(
  league: League,
  notice: Exclude<Notice, { kind: "standings" }>,
  organisers: Organisers,
): Announcement {
  const announcement = worded(league, notice, organisers);
  return { ...announcement, blocks: [subtext(league.name), ...announcement.blocks] };
}
