import { sideName } from "../../engine/basics/seat.js";
import type { Bulletin } from "../../games/outbox/bulletins.js";
import type { Intent } from "../../games/outbox/intents.js";
import type { MessagePart } from "../messages/components.js";
import type { PendingResponse } from "./announcement.js";
import { hasOpenSeat, invitationLine, lobbyRows, seatsInWords } from "./lobby.js";
import { starterRows } from "./places.js";
import { REQUEST_ENDINGS } from "./requests.js";

/** What a game's news does to its earlier posts. */

/** The post is settled, with any last words as markdown, or else it stays open with other rows. */
export type PostRevision = { readonly settled: string } | { readonly rows: readonly MessagePart[] };

const CALLED_OFF: readonly Intent["kind"][] = ["cancelled", "closed"];

function isCalledOff({ intent }: Bulletin): boolean {
  return CALLED_OFF.includes(intent.kind);
}

function isOver(bulletin: Bulletin): boolean {
  return isCalledOff(bulletin) || bulletin.sitting.outcome !== undefined;
}

function hasMovedOn({ number, seats = [] }: PendingResponse, bulletin: Bulletin): boolean {
  const { turn, awaited } = bulletin.sitting;
  return isOver(bulletin) || turn !== number || !seats.some((seat) => awaited.includes(seat));
}

/** The number of the request that the intent ends, and how it does. */
export function requestEndedBy(intent: Intent): { number?: number; how: string } | undefined {
  if (intent.kind === "granted") return { number: intent.number, how: "is granted" };
  if (intent.kind === "request erased")
    return { number: intent.number, how: "is closed, as somebody in it is no longer available" };
  if (!("proposal" in intent) || intent.kind === "proposed") return undefined;
  return { number: intent.proposal.number, how: REQUEST_ENDINGS[intent.kind] };
}

function howRequestEnded({ number }: PendingResponse, bulletin: Bulletin): string | undefined {
  const ended = requestEndedBy(bulletin.intent);
  if (ended && ended.number === number) return `**The request ${ended.how}.**`;
  // The position alone can show the ending before the news that this very request was granted.
  return isCalledOff(bulletin) || bulletin.intent.kind === "result"
    ? "**The request ended with the game.**"
    : undefined;
}

function howLatenessEnded(pending: PendingResponse, bulletin: Bulletin): string | undefined {
  const { intent, skipped } = bulletin;
  const [seat = 0] = pending.seats ?? [];
  const side = sideName(seat);
  if (skipped.includes(seat)) return `**${side}'s turn was skipped.**`;
  if (intent.kind === "extended" && intent.seat === seat) return `**${side} was given more time.**`;
  if ((intent.kind === "resigned" || intent.kind === "substituted") && intent.seat === seat)
    return `**${side}'s seat has changed hands.**`;
  if (isOver(bulletin)) return "**The game has ended.**";
  return hasMovedOn(pending, bulletin) ? "**Play has moved on.**" : undefined;
}

function howIdlenessEnded(bulletin: Bulletin): string | undefined {
  if (isOver(bulletin)) return "**The game has ended.**";
  return bulletin.intent.kind === "kept open" || bulletin.entries.length > 0 ? "**The game stays open.**" : undefined;
}

function settledBy(words: string | undefined): PostRevision | undefined {
  return words === undefined ? undefined : { settled: words };
}

/** Nothing if the post stays as it is. `next` is what the post that has just been made waits for. */
export function revisionOf(
  pending: PendingResponse,
  bulletin: Bulletin,
  next?: PendingResponse,
): PostRevision | undefined {
  const { sitting } = bulletin;
  const calledOff = isCalledOff(bulletin) ? { settled: "**This game was called off.**" } : undefined;
  switch (pending.topic) {
    case "lobby":
      if (sitting.turn > 0 || sitting.outcome) return { settled: invitationLine(sitting) };
      return calledOff ?? { rows: lobbyRows(sitting) };
    case "starter":
      if (!hasOpenSeat(sitting) || sitting.outcome) return { settled: `${seatsInWords(sitting)}.` };
      return calledOff ?? { rows: starterRows(sitting) };
    case "call":
    case "reminder":
      // What follows it in the channel says how.
      return next?.topic === "call" || hasMovedOn(pending, bulletin) ? { settled: "" } : undefined;
    case "late":
      return settledBy(howLatenessEnded(pending, bulletin));
    case "idle":
      return settledBy(howIdlenessEnded(bulletin));
    case "request":
      return settledBy(howRequestEnded(pending, bulletin));
    case "challenge":
    case "report":
    case "change":
      return undefined;
  }
}
