import { sideName } from "../../../engine/basics/seat.js";
import { count, dotted, formatHalves, percent, shorten } from "../../../engine/text/words.js";
import type { League } from "../../../league/league.js";
import type { MatchCard } from "../../../league/matches/match-cards.js";
import type { WinDrawLoss } from "../../../league/matches/outcomes.js";
import { INITIAL_RATING, isProvisional } from "../../../league/ratings/glicko.js";
import type { AuditLine } from "../../../league/read-models/history.js";
import type { ListPage } from "../../../league/read-models/pagination.js";
import type { MemberProfile } from "../../../league/read-models/profile.js";
import type { LeagueStatistics, WinRates } from "../../../league/read-models/win-rates.js";
import { drawRatingChart } from "../../../render/picture.js";
import { canAttach, type InteractionContext } from "../../interaction/context.js";
import { button, buttonRows } from "../../messages/components.js";
import { bold, escapeMarkdown, subtext } from "../../messages/markdown.js";
import { pageButtons } from "../../messages/page-buttons.js";
import type { Post } from "../../messages/post.js";
import { timestamp } from "../../messages/times.js";
import { matchLine, nameMarkdown } from "../wording.js";

const RIVALS_SHOWN = 10;

function describeWinDrawLoss({ win, draw, loss }: WinDrawLoss): string {
  return `${win} won, ${draw} drawn, ${loss} lost`;
}

export async function memberProfileScreen(
  league: League,
  { who, rating, place, record, rivals, history }: MemberProfile,
  context: InteractionContext,
): Promise<Post> {
  const figure = `Rating ${Math.round(rating.rating)} ± ${Math.round(rating.deviation)}`;
  const headToHead = rivals
    .slice(0, RIVALS_SHOWN)
    .map((rival) => `${nameMarkdown(rival.who)}: ${describeWinDrawLoss(rival.record)}`);
  const more = rivals.length > RIVALS_SHOWN ? [subtext(`and ${count(rivals.length - RIVALS_SHOWN, "other")}`)] : [];
  return {
    blocks: [
      bold(dotted(who.name, league.name)),
      dotted(figure, isProvisional(rating) && "provisional", place !== undefined && `place ${place}`),
      describeWinDrawLoss(record),
      ...(rivals.length > 0 ? ["**Head to head**", ...headToHead, ...more] : []),
    ],
    picture:
      history.length > 0 && canAttach(context)
        ? await drawRatingChart([{ ...INITIAL_RATING, match: 0 }, ...history], context.person.discordId)
        : undefined,
    rows: buttonRows([button("Matches", ["league", league.id, "history", who.id, 0])]),
  };
}

/** A `member` of 0 means the whole league's history. */
export function matchHistoryScreen(league: League, member: number, history: ListPage<MatchCard>): Post {
  const lines = history.items.map((card) => dotted(matchLine(card), timestamp(card.playedAt, "day")));
  return {
    blocks: [
      bold(dotted(league.name, "Matches")),
      ...(lines.length > 0 ? lines : ["There are none yet. Ask for one with /ladder challenge."]),
    ],
    rows: buttonRows([
      ...pageButtons(history, (page) => ["league", league.id, "history", member, page]),
      ...(member > 0 ? [button("Profile", ["league", league.id, "profile", member])] : []),
    ]),
  };
}

export function auditScreen(league: League, log: ListPage<AuditLine>): Post {
  const lines = log.items.flatMap(({ by, act, reason, at }) => [
    `${timestamp(at, "date")} ${escapeMarkdown(`${by} ${act}`)}`,
    ...(reason ? [subtext(`Reason: ${reason}`)] : []),
  ]);
  return {
    blocks: [bold(dotted(league.name, "Audit log")), ...lines],
    rows: buttonRows(pageButtons(log, (page) => ["league", league.id, "audit", page])),
  };
}

function rateBlocks(title: string, { commonest, others }: WinRates): string[] {
  const lines = commonest.map(
    ({ name, wins, games }) =>
      `${escapeMarkdown(shorten(name, 60))}: ${percent(wins / games)} (${formatHalves(wins)} of ${games})`,
  );
  const more = others > 0 ? [subtext(`and ${others} less often played`)] : [];
  return commonest.length > 0 ? [`**${title}**`, ...lines, ...more] : [];
}

export function statisticsScreen(league: League, { matches, forces, units, missions }: LeagueStatistics): Post {
  return {
    blocks: [
      bold(dotted(league.name, count(matches, "match played", "matches played"))),
      ...rateBlocks("Wins by force", forces),
      ...rateBlocks("Wins by unit", units),
      ...rateBlocks(`${sideName(0)}'s wins by mission`, missions),
      subtext(
        "A draw counts as half. What both sides fielded is left out, and so are byes and no-shows. Small numbers say little.",
      ),
    ],
  };
}
