import { sideName } from "../../engine/basics/seat.js";
import type { OutboxItem } from "../../games/outbox/items.js";
import type { PostData } from "../../games/outbox/post-data.js";
import { isSpokenLine } from "../../games/story/lines.js";
import type { MessagePart } from "../messages/components.js";
import type { PendingResponse } from "./announcement.js";
import { hasOpenSeat, invitationLine, lobbyRows, seatsInWords } from "./lobby.js";
import { starterRows } from "./locations.js";
import { REQUEST_ENDINGS } from "./requests.js";

/** Decides how a game's new post changes its earlier posts. */

/** Either the earlier post loses its buttons and gains the `settled` markdown, or it stays open with new `rows`. */
export type PostRevision = { readonly settled: string } | { readonly rows: readonly MessagePart[] };

const CALLED_OFF: readonly OutboxItem["kind"][] = ["cancelled", "closed"];

function isCalledOff({ outboxItem }: PostData): boolean {
  return CALLED_OFF.includes(outboxItem.kind);
}

function isOver(postData: PostData): boolean {
  return isCalledOff(postData) || postData.playerView.outcome !== undefined;
}

function hasMovedOn({ number, seats = [] }: PendingResponse, postData: PostData): boolean {
  const { turn, awaited } = postData.playerView;
  return isOver(postData) || turn !== number || !seats.some((seat) => awaited.includes(seat));
}

/** If this post ends a request, returns the request's number and how it ended. */
export function requestEndedBy(outboxItem: OutboxItem): { number?: number; how: string } | undefined {
  if (outboxItem.kind === "granted") return { number: outboxItem.number, how: "is granted" };
  if (outboxItem.kind === "request erased")
    return { number: outboxItem.number, how: "is closed, as somebody in it is no longer available" };
  if (!("proposal" in outboxItem) || outboxItem.kind === "proposed") return undefined;
  return { number: outboxItem.proposal.number, how: REQUEST_ENDINGS[outboxItem.kind] };
}

function howRequestEnded({ number }: PendingResponse, postData: PostData): string | undefined {
  const ended = requestEndedBy(postData.outboxItem);
  if (ended && ended.number === number) return `**The request ${ended.how}.**`;
  // The view may already show the game as over before the post that grants this request, so only an ending post counts.
  return isCalledOff(postData) || postData.outboxItem.kind === "result"
    ? "**The request ended with the game.**"
    : undefined;
}

function howLatenessEnded(pending: PendingResponse, postData: PostData): string | undefined {
  const { outboxItem, skipped } = postData;
  const [seat = 0] = pending.seats ?? [];
  const side = sideName(seat);
  if (skipped.includes(seat)) return `**${side}'s turn was skipped.**`;
  if (outboxItem.kind === "extended" && outboxItem.seat === seat) return `**${side} was given more time.**`;
  if ((outboxItem.kind === "resigned" || outboxItem.kind === "substituted") && outboxItem.seat === seat)
    return `**${side}'s seat has changed hands.**`;
  if (isOver(postData)) return "**The game has ended.**";
  return hasMovedOn(pending, postData) ? "**Play has moved on.**" : undefined;
}

function howIdlenessEnded(postData: PostData): string | undefined {
  if (isOver(postData)) return "**The game has ended.**";
  const hasAction = postData.entries.some((entry) => !isSpokenLine(entry));
  return postData.outboxItem.kind === "kept open" || hasAction ? "**The game stays open.**" : undefined;
}

function settledBy(words: string | undefined): PostRevision | undefined {
  return words === undefined ? undefined : { settled: words };
}

/**
 * Returns how an earlier post must change, or nothing if it stays as it is. `next` is the response that the newest post
 * waits for.
 */
export function revisionOf(
  pending: PendingResponse,
  postData: PostData,
  next?: PendingResponse,
): PostRevision | undefined {
  const { playerView } = postData;
  const calledOff = isCalledOff(postData) ? { settled: "**This game was called off.**" } : undefined;
  switch (pending.topic) {
    case "lobby":
      if (playerView.turn > 0 || playerView.outcome) return { settled: invitationLine(playerView) };
      return calledOff ?? { rows: lobbyRows(playerView) };
    case "starter":
      if (!hasOpenSeat(playerView) || playerView.outcome) return { settled: `${seatsInWords(playerView)}.` };
      return calledOff ?? { rows: starterRows(playerView) };
    case "call":
    case "reminder":
      // No closing words are added, because the next message in the channel says what happened.
      return next?.topic === "call" || hasMovedOn(pending, postData) ? { settled: "" } : undefined;
    case "late":
      return settledBy(howLatenessEnded(pending, postData));
    case "idle":
      return settledBy(howIdlenessEnded(postData));
    case "request":
      return settledBy(howRequestEnded(pending, postData));
    case "challenge":
    case "report":
    case "change":
      return undefined;
  }
}
