import { count, dotted, listOf } from "../../../engine/text/words.js";
import { formatThousands } from "../../../games/numbers.js";
import type { League } from "../../../league/league.js";
import { MOST_MATCHES, MOST_MATCHES_BY_PLAY } from "../../../league/limits.js";
import type { LeagueStatus, MatchProgress } from "../../../league/read-models/status.js";
import { type Button, button, buttonRows, menuRows } from "../../messages/components.js";
import { bold, escapeMarkdown } from "../../messages/markdown.js";
import { pageButtons } from "../../messages/page-buttons.js";
import type { Post } from "../../messages/post.js";
import { timestamp } from "../../messages/times.js";
import { matchLine, matchPlayersOf, nameMarkdown } from "../wording.js";

const DAYS_PER_PRESS = 2;
const FULL = `⚠️ This league has reached ${formatThousands(MOST_MATCHES)} matches. At ${formatThousands(MOST_MATCHES_BY_PLAY)} it takes no new match or season, so begin another with /league new.`;

function matchBlock({
  card,
  awaited,
  delaying,
  needsOrganiser,
  isBeingCorrected,
  game,
  isRepeat,
}: MatchProgress): string {
  const detail = dotted(
    isBeingCorrected && "⚠️ a change waits for the opponent or a second organiser",
    !isBeingCorrected && needsOrganiser && "⚠️ needs an organiser",
    isRepeat && `⚠️ ${card.second ? "a rematch" : "a second bye"}`,
    awaited.length > 0 && `waiting for ${listOf(awaited.map(nameMarkdown))}`,
    game && escapeMarkdown(game.headline),
    delaying && `${nameMarkdown(delaying)} has been much the slower`,
    game?.channelId && `<#${game.channelId}>`,
  );
  return detail ? `${matchLine(card)}\n-# ${detail}` : matchLine(card);
}

function summary({ season, title, open, total }: LeagueStatus): string {
  if (!season) return "No season is running. Begin one with /league start. Meanwhile players can challenge each other.";
  const when = season.deadline && timestamp(season.deadline.getTime());
  if (!title) return `Season ${season.number} is an open ladder${when ? `, and ends ${when}` : ""}.`;
  if (season.stage === "open")
    return `${title}: ${count(open, "match", "matches")} of ${total} still open. The deadline is ${when}.`;
  const canSwap = season.format === "swiss" && season.firstKnockOutRound === null;
  const swapping = canSwap ? ", and /league swap changes it" : "";
  return `${title} is paired, and opens ${when ?? "when you say"}. Until then only organisers see it${swapping}.`;
}

function organiserButtons({ id }: League, { season, title, previewVersion }: LeagueStatus): Button[] {
  if (!season) return [];
  const extend =
    season.deadline &&
    button(`Extend ${DAYS_PER_PRESS} days`, ["league", id, "extend", season.deadline.getTime(), DAYS_PER_PRESS]);
  const main =
    season.stage === "preview"
      ? button("Open the round", ["league", id, "open", previewVersion ?? 0], "go")
      : button("Nudge", ["league", id, "nudge"], "main");
  return [...(title ? [main] : []), ...(extend ? [extend] : [])];
}

export function leagueStatusScreen(league: League, status: LeagueStatus): Post {
  // It is the paired member who is dropped, even if a substitute is playing for them.
  const awaited = status.items.flatMap(({ card, awaited }) =>
    matchPlayersOf(card).filter(({ id }) => awaited.some((who) => who.id === id)),
  );
  const holders = new Map(awaited.map((who) => [who.id, who]));
  const drops = [...holders.values()].filter(({ discordId }) => discordId);
  const stuck = `⚠️ I can't post in <#${league.channelId}>. Check my permissions there, or use /league settings move-here:True.`;
  return {
    blocks: [
      bold(league.name),
      summary(status),
      ...(status.hasStuckPosts ? [stuck] : []),
      ...(status.stored >= MOST_MATCHES ? [FULL] : []),
      ...status.items.map(matchBlock),
    ],
    rows: [
      ...menuRows(
        "drop",
        "Drop a player…",
        drops.map(({ id, name }) => ({ label: name, control: ["league", league.id, "drop?", id] })),
      ),
      ...buttonRows([
        ...organiserButtons(league, status),
        ...pageButtons(status, (page) => ["league", league.id, "status", page]),
      ]),
    ],
  };
}
