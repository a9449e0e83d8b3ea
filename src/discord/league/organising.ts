import { count } from "../../engine/text/words.js";
import type { Person } from "../../games/people/players.js";
import type { ChangeOf } from "../../league/approval/changes.js";
import { applyOrRequestApproval, submitChange } from "../../league/approval/requesting.js";
import type { League } from "../../league/league.js";
import { requirePerson } from "../../league/matches/match-cards.js";
import { requireActiveMember } from "../../league/members/members.js";
import { summarisePendingChanges } from "../../league/read-models/awaiting-answer.js";
import { auditLogOf } from "../../league/read-models/history.js";
import { leagueStatusOf } from "../../league/read-models/status.js";
import { pairForPreview } from "../../league/season/large-rounds.js";
import { nudgeAwaitedPlayers } from "../../league/season/nudging.js";
import { CLOSING_WARNING_DAYS, openPreviewedRound, PreviewOutOfDate } from "../../league/season/organising.js";
import { requireSeason } from "../../league/season/season-log.js";
import { findFinishingSeasons, findRunningSeason } from "../../league/storage/seasons.js";
import { changeLeague } from "../../league/transactions/league-transaction.js";
import type { InteractionContext } from "../interaction/context.js";
import { button, buttonRows } from "../messages/components.js";
import { escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { timestamp } from "../messages/times.js";
import { replyAwaitingApproval } from "./changes.js";
import { panelReply } from "./playing.js";
import { auditScreen } from "./screens/records.js";
import { leagueStatusScreen } from "./screens/status.js";

/** Handlers for organisers' buttons and /league. The caller must already have checked that the user is an organiser. */

const CHANGES_SHOWN = 5;

/** Lists the pending changes, apart from those to a single result, which are shown beside their match. */
async function waitingBlocks(context: InteractionContext, league: League): Promise<string[]> {
  const changes = (await summarisePendingChanges(context.app, league, context, "confirm")).filter(
    ({ match }) => !match,
  );
  if (changes.length === 0) return [];
  return [
    `⚠️ ${count(changes.length, "change waits", "changes wait")} for /ladder confirm or /ladder dispute:`,
    ...changes.slice(-CHANGES_SHOWN).map(({ words }) => subtext(words)),
  ];
}

export async function showLeagueStatus(
  context: InteractionContext,
  league: League,
  page = 0,
  news?: string,
): Promise<Reply> {
  await pairForPreview(context, league);
  const { blocks, rows } = leagueStatusScreen(league, await leagueStatusOf(context.app, league, page));
  return {
    as: "panel",
    blocks: [...(news ? [news, ""] : []), ...blocks, ...(await waitingBlocks(context, league))],
    rows,
  };
}

export async function showAudit({ app }: InteractionContext, league: League, page: number): Promise<Reply> {
  return { as: "panel", ...auditScreen(league, await auditLogOf(app, league, page)) };
}

export async function handleStartSeason(
  context: InteractionContext,
  league: League,
  start: ChangeOf<"start">,
): Promise<Reply> {
  const waiting = await submitChange(context, league, context, start);
  if (waiting) return replyAwaitingApproval(league, waiting);
  const season = await findRunningSeason(context.app.db, league);
  return showLeagueStatus(context, league, 0, season ? `Season ${season.number} has begun.` : undefined);
}

export async function handleOpenRound(context: InteractionContext, league: League, shown?: number): Promise<Reply> {
  const opened = await openPreviewedRound(context, league, context, shown).catch((error: unknown) => {
    if (error instanceof PreviewOutOfDate) return error;
    throw error;
  });
  if (opened instanceof PreviewOutOfDate) return showLeagueStatus(context, league, 0, opened.message);
  const { title, hasChanged } = opened;
  const changed =
    "Its pairings had changed since the preview, because of a swap, a result, or somebody joining or leaving.";
  return panelReply(
    `${title} is open in <#${league.channelId}>. Follow it with /league status.`,
    ...(hasChanged ? [changed] : []),
  );
}

export async function handleNudge(context: InteractionContext, league: League, only?: Person): Promise<Reply> {
  const nudged = await nudgeAwaitedPlayers(context, league, context, only);
  return { as: "private", blocks: [`I have nudged ${count(nudged, "player")}.`] };
}

export async function handleExtendDeadline(
  context: InteractionContext,
  league: League,
  days: number,
  shown?: number,
): Promise<Reply> {
  const waiting = await submitChange(context, league, context, { kind: "extend", days, shown });
  if (waiting) return replyAwaitingApproval(league, waiting);
  const deadline = (await findRunningSeason(context.app.db, league))?.deadline ?? undefined;
  return showLeagueStatus(
    context,
    league,
    0,
    deadline && `The deadline is now ${timestamp(deadline.getTime(), "date")}.`,
  );
}

export async function handleSwap(
  context: InteractionContext,
  league: League,
  one: Person,
  other: Person,
): Promise<Reply> {
  await pairForPreview(context, league);
  const waiting = await changeLeague(context, league, async (leagueTx) => {
    const [a, b] = [await requireActiveMember(leagueTx, one, false), await requireActiveMember(leagueTx, other, false)];
    return applyOrRequestApproval(leagueTx, context, { kind: "swap", memberIds: [a.id, b.id] });
  });
  return waiting ? replyAwaitingApproval(league, waiting) : showLeagueStatus(context, league, 0, "Swapped.");
}

export async function handleDrop(
  context: InteractionContext,
  league: League,
  person: Person,
  reason?: string,
): Promise<Reply> {
  const waiting = await changeLeague(context, league, async (leagueTx) =>
    applyOrRequestApproval(
      leagueTx,
      context,
      { kind: "drop", memberId: (await requireActiveMember(leagueTx, person, false)).id },
      reason,
    ),
  );
  if (waiting) return replyAwaitingApproval(league, waiting);
  const wayBack = "They can come back with /ladder join, but win nothing this season unless you undo the drop.";
  return showLeagueStatus(context, league, 0, escapeMarkdown(`${person.name} is dropped. ${wayBack}`));
}

export async function handleDropButton(
  context: InteractionContext,
  league: League,
  member: number,
  isConfirmed: boolean,
): Promise<Reply> {
  const person = await requirePerson({ tx: context.app.db, league }, member);
  if (isConfirmed) return handleDrop(context, league, person);
  return {
    as: "panel",
    blocks: [
      escapeMarkdown(`Drop ${person.name} from ${league.name}? They forfeit any match that they have yet to play.`),
    ],
    rows: buttonRows([
      button("Drop them", ["league", league.id, "drop", member], "danger"),
      button("Back", ["league", league.id, "status", 0]),
    ]),
  };
}

export async function askToCloseSeason({ app }: InteractionContext, league: League): Promise<Reply> {
  const { number } = await requireSeason(app.db, league);
  const { open } = await leagueStatusOf(app, league, 0);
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

export async function handleCloseSeason(
  context: InteractionContext,
  league: League,
  season: number,
  ratings: "carry" | "reset",
): Promise<Reply> {
  const waiting = await submitChange(context, league, context, {
    kind: "close",
    season,
    resetsRatings: ratings === "reset",
  });
  if (waiting) return replyAwaitingApproval(league, waiting);
  if (await findRunningSeason(context.app.db, league))
    return panelReply(
      `You lead this season, so you can't close it at once. It now ends in ${CLOSING_WARNING_DAYS} days.`,
    );
  if ((await findFinishingSeasons(context.app.db, league.id)).some(({ number }) => number === season))
    return panelReply(`Season ${season} has ended. Its medals wait for the matches that are under way.`);
  return panelReply(`Season ${season} is closed. Its standings stay at \`/ladder standings season:${season}\`.`);
}
