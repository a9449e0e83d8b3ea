import { count } from "../../engine/text/words.js";
import type { Person } from "../../games/people/players.js";
import { makeOrAsk, submitChange } from "../../league/approval/asking.js";
import type { ChangeOf } from "../../league/approval/changes.js";
import { personOf } from "../../league/cards.js";
import { atDesk } from "../../league/desk.js";
import type { League } from "../../league/league.js";
import { requireActive } from "../../league/members.js";
import { waitingChanges } from "../../league/reading/awaiting.js";
import { auditLogOf } from "../../league/reading/history.js";
import { statusOf } from "../../league/reading/status.js";
import { finishingSeasons } from "../../league/season/closing.js";
import { pairForPreview } from "../../league/season/large-rounds.js";
import { requireSeason, runningSeason } from "../../league/season/log.js";
import { nudge } from "../../league/season/nudging.js";
import { NOTICE_DAYS, openPreviewed, PreviewOutOfDate } from "../../league/season/organising.js";
import type { Call } from "../interaction/call.js";
import { button, buttonRows } from "../messages/components.js";
import { plain, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { timestamp } from "../messages/times.js";
import { replyToWaiting } from "./changes.js";
import { told } from "./playing.js";
import { auditScreen } from "./screens/records.js";
import { statusScreen } from "./screens/status.js";

/** What organisers do, by button or by /league. Whoever calls these has checked that it is one. */

const CHANGES_SHOWN = 5;

/** A change to one result is shown with its match. */
async function waitingBlocks(call: Call, league: League): Promise<string[]> {
  const changes = (await waitingChanges(call.games, league, call, "confirm")).filter(({ match }) => !match);
  if (changes.length === 0) return [];
  return [
    `⚠️ ${count(changes.length, "change waits", "changes wait")} for /ladder confirm or /ladder dispute:`,
    ...changes.slice(-CHANGES_SHOWN).map(({ words }) => subtext(words)),
  ];
}

export async function showStatus(call: Call, league: League, page = 0, news?: string): Promise<Reply> {
  await pairForPreview(call, league);
  const { blocks, rows } = statusScreen(league, await statusOf(call.games, league, page));
  return {
    as: "panel",
    blocks: [...(news ? [news, ""] : []), ...blocks, ...(await waitingBlocks(call, league))],
    rows,
  };
}

export async function showAudit({ games }: Call, league: League, page: number): Promise<Reply> {
  return { as: "panel", ...auditScreen(league, await auditLogOf(games, league, page)) };
}

export async function beginSeason(call: Call, league: League, start: ChangeOf<"start">): Promise<Reply> {
  const waiting = await submitChange(call, league, call, start);
  if (waiting) return replyToWaiting(league, waiting);
  const season = await runningSeason(call.games.db, league);
  return showStatus(call, league, 0, season ? `Season ${season.number} has begun.` : undefined);
}

export async function openPairedRound(call: Call, league: League, shown?: number): Promise<Reply> {
  const opened = await openPreviewed(call, league, call, shown).catch((error: unknown) => {
    if (error instanceof PreviewOutOfDate) return error;
    throw error;
  });
  if (opened instanceof PreviewOutOfDate) return showStatus(call, league, 0, opened.message);
  const { title, hasChanged } = opened;
  const changed =
    "Its pairings had changed since the preview, because of a swap, a result, or somebody joining or leaving.";
  return told(
    `${title} is open in <#${league.channelId}>. Follow it with /league status.`,
    ...(hasChanged ? [changed] : []),
  );
}

export async function nudgePlayers(call: Call, league: League, only?: Person): Promise<Reply> {
  const nudged = await nudge(call, league, call, only);
  return { as: "private", blocks: [`I have nudged ${count(nudged, "player")}.`] };
}

export async function postponeDeadline(call: Call, league: League, days: number, shown?: number): Promise<Reply> {
  const waiting = await submitChange(call, league, call, { kind: "extend", days, shown });
  if (waiting) return replyToWaiting(league, waiting);
  const deadline = (await runningSeason(call.games.db, league))?.deadline ?? undefined;
  return showStatus(call, league, 0, deadline && `The deadline is now ${timestamp(deadline.getTime(), "date")}.`);
}

export async function swapPeople(call: Call, league: League, one: Person, other: Person): Promise<Reply> {
  await pairForPreview(call, league);
  const waiting = await atDesk(call, league, async (desk) => {
    const [a, b] = [await requireActive(desk, one, false), await requireActive(desk, other, false)];
    return makeOrAsk(desk, call, { kind: "swap", memberIds: [a.id, b.id] });
  });
  return waiting ? replyToWaiting(league, waiting) : showStatus(call, league, 0, "Swapped.");
}

export async function dropPerson(call: Call, league: League, person: Person, reason?: string): Promise<Reply> {
  const waiting = await atDesk(call, league, async (desk) =>
    makeOrAsk(desk, call, { kind: "drop", memberId: (await requireActive(desk, person, false)).id }, reason),
  );
  if (waiting) return replyToWaiting(league, waiting);
  const wayBack = "They can come back with /ladder join, but win nothing this season unless you undo the drop.";
  return showStatus(call, league, 0, plain(`${person.name} is dropped. ${wayBack}`));
}

export async function dropMember(call: Call, league: League, member: number, isConfirmed: boolean): Promise<Reply> {
  const person = await personOf({ tx: call.games.db, league }, member);
  if (isConfirmed) return dropPerson(call, league, person);
  return {
    as: "panel",
    blocks: [plain(`Drop ${person.name} from ${league.name}? They forfeit any match that they have yet to play.`)],
    rows: buttonRows([
      button("Drop them", ["league", league.id, "drop", member], "danger"),
      button("Back", ["league", league.id, "status", 0]),
    ]),
  };
}

export async function confirmClosing({ games }: Call, league: League): Promise<Reply> {
  const { number } = await requireSeason(games.db, league);
  const { open } = await statusOf(games, league, 0);
  const voided = open > 0 ? ` ${count(open, "open match", "open matches")} will be voided.` : "";
  return {
    as: "panel",
    blocks: [`Close season ${number} now, on its standings as they are?${voided} That can't be undone.`],
    rows: buttonRows([
      button("Close, and carry ratings", ["league", league.id, "close", number, "carry"], "danger"),
      button("Close, and reset ratings", ["league", league.id, "close", number, "reset"], "danger"),
    ]),
  };
}

export async function closeNow(call: Call, league: League, season: number, ratings: "carry" | "reset"): Promise<Reply> {
  const waiting = await submitChange(call, league, call, { kind: "close", season, resetsRatings: ratings === "reset" });
  if (waiting) return replyToWaiting(league, waiting);
  if (await runningSeason(call.games.db, league))
    return told(`You lead this season, so you can't close it at once. It now ends in ${NOTICE_DAYS} days.`);
  if ((await finishingSeasons(call.games.db, league.id)).some(({ number }) => number === season))
    return told(`Season ${season} has ended. Its medals wait for the matches that are under way.`);
  return told(`Season ${season} is closed. Its standings stay at \`/ladder standings season:${season}\`.`);
}
