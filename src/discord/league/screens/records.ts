import { sideName } from "../../../engine/basics/seat.js";
import { count, dotted, formatHalves, percent, shorten } from "../../../engine/text/words.js";
import type { Card } from "../../../league/cards.js";
import type { League } from "../../../league/league.js";
import type { Tally } from "../../../league/log/tallies.js";
import { isProvisional, UNRATED } from "../../../league/ratings/glicko.js";
import type { AuditLine } from "../../../league/reading/history.js";
import type { Page } from "../../../league/reading/pages.js";
import type { Profile } from "../../../league/reading/profile.js";
import type { Statistics, WinRates } from "../../../league/reading/win-rates.js";
import { drawRatingChart } from "../../../render/picture.js";
import { type Call, canAttach } from "../../interaction/call.js";
import { button, buttonRows } from "../../messages/components.js";
import { bold, plain, subtext } from "../../messages/markdown.js";
import { pageButtons } from "../../messages/page-buttons.js";
import type { Post } from "../../messages/post.js";
import { timestamp } from "../../messages/times.js";
import { byName, cardLine } from "../wording.js";

const RIVALS_SHOWN = 10;

function tallied({ win, draw, loss }: Tally): string {
  return `${win} won, ${draw} drawn, ${loss} lost`;
}

export async function profileScreen(
  league: League,
  { who, rating, place, record, rivals, course }: Profile,
  call: Call,
): Promise<Post> {
  const figure = `Rating ${Math.round(rating.rating)} ± ${Math.round(rating.deviation)}`;
  const headToHead = rivals.slice(0, RIVALS_SHOWN).map((rival) => `${byName(rival.who)}: ${tallied(rival.record)}`);
  const more = rivals.length > RIVALS_SHOWN ? [subtext(`and ${count(rivals.length - RIVALS_SHOWN, "other")}`)] : [];
  return {
    blocks: [
      bold(dotted(who.name, league.name)),
      dotted(figure, isProvisional(rating) && "provisional", place !== undefined && `place ${place}`),
      tallied(record),
      ...(rivals.length > 0 ? ["**Head to head**", ...headToHead, ...more] : []),
    ],
    picture:
      course.length > 0 && canAttach(call)
        ? await drawRatingChart([{ ...UNRATED, match: 0 }, ...course], call.person.discordId)
        : undefined,
    rows: buttonRows([button("Matches", ["league", league.id, "history", who.id, 0])]),
  };
}

/** `member` is 0 for the whole league's. */
export function historyScreen(league: League, member: number, history: Page<Card>): Post {
  const lines = history.items.map((card) => dotted(cardLine(card), timestamp(card.playedAt, "day")));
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

export function auditScreen(league: League, log: Page<AuditLine>): Post {
  const lines = log.items.flatMap(({ by, act, reason, at }) => [
    `${timestamp(at, "date")} ${plain(`${by} ${act}`)}`,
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
      `${plain(shorten(name, 60))}: ${percent(wins / games)} (${formatHalves(wins)} of ${games})`,
  );
  const more = others > 0 ? [subtext(`and ${others} less often played`)] : [];
  return commonest.length > 0 ? [`**${title}**`, ...lines, ...more] : [];
}

export function statisticsScreen(league: League, { matches, forces, units, missions }: Statistics): Post {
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
