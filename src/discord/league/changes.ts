import { Refusal } from "../../engine/basics/refusal.js";
import { count, listOf, quoted } from "../../engine/text/words.js";
import { answerChange } from "../../league/approval/answering.js";
import { type AwaitingApproval, submitChange } from "../../league/approval/requesting.js";
import type { LinkRequest } from "../../league/import/name-links.js";
import { saveImport } from "../../league/import/saving.js";
import type { League } from "../../league/league.js";
import type { CorrectionOutcome } from "../../league/organising/result-entry.js";
import type { InteractionContext } from "../interaction/context.js";
import { escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { undoChoices } from "./options.js";
import { panelReply } from "./playing.js";
import { matchLine, nameMarkdown } from "./wording.js";

/** Handlers for an organiser's changes to results, imports and links, and for approving or rejecting a pending change. */

const RERATED = "Ratings and standings have been worked out again.";

export function replyAwaitingApproval({ channelId }: League, { wanted }: AwaitingApproval): Reply {
  const players = wanted.length > 0 ? listOf(wanted.map(nameMarkdown)) : "another player";
  return panelReply(
    `I have asked in <#${channelId}>, and nothing changes until it is confirmed by ${players}, or by a second organiser.`,
    subtext("That is the rule for an organiser who plays in the league, and for a former player's match."),
    subtext("/ladder dispute takes it back. If nobody answers, /settings can give a second person the organiser role."),
  );
}

export function replyToCorrection(league: League, { card, waiting }: CorrectionOutcome): Reply {
  return waiting ? replyAwaitingApproval(league, waiting) : panelReply(matchLine(card), RERATED);
}

export async function confirmImport(context: InteractionContext, league: League, id: number): Promise<Reply> {
  const { matches, waiting } = await saveImport(context, league, context, id);
  if (waiting) return replyAwaitingApproval(league, waiting);
  return panelReply(
    `I have added ${count(matches, "match", "matches")}, and worked out the ratings again.`,
    ...(matches > 0 ? [subtext("/league undo takes a whole import out again.")] : []),
  );
}

export async function confirmLink(context: InteractionContext, league: League, link: LinkRequest): Promise<Reply> {
  const waiting = await submitChange(context, league, context, { kind: "link", ...link });
  return waiting ? replyAwaitingApproval(league, waiting) : panelReply(`Linked. ${RERATED}`);
}

/** `typed` is the value or the whole label of an autocomplete choice. */
export async function undoImportOrLink(
  context: InteractionContext,
  league: League,
  typed: string,
  reason: string,
): Promise<Reply> {
  const all = await undoChoices(context, league);
  if (all.length === 0) throw new Refusal(`${league.name} has no import or link that can be undone.`);
  const [meant, another] = all.filter(({ value, label }) => typed === value || typed === label);
  if (!meant || another) throw new Refusal(`I can't tell which ${quoted(typed)} is. Pick one of the suggestions.`);
  const waiting = await submitChange(context, league, context, meant.change, reason);
  return waiting
    ? replyAwaitingApproval(league, waiting)
    : panelReply(escapeMarkdown(`Undone: ${meant.label}.`), RERATED);
}

export async function handleChangeAnswer(
  context: InteractionContext,
  league: League,
  answer: "confirm" | "dispute",
  serial: number,
): Promise<Reply> {
  const answered = await answerChange(context, league, context, answer, serial);
  const match = answered.card ? [matchLine(answered.card)] : [];
  switch (answered.type) {
    case "made":
      return panelReply("Confirmed, and done.", ...match);
    case "waiting":
      return panelReply(
        `Confirmed. It still waits for ${listOf(answered.wanted.map(nameMarkdown))}, or for a second organiser.`,
      );
    case "turned down":
      return panelReply("Turned down. Nothing has changed.", ...match);
    case "withdrawn":
      return panelReply("Taken back. Nothing has changed.", ...match);
    case "lapsed":
      return panelReply("That change has lapsed, and nothing was done.", escapeMarkdown(answered.why));
  }
}
