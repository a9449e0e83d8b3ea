import type { Seat } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { isSpentEnd, whyNotPlay } from "../../engine/core/queue/rehearsal.js";
import type { Transaction } from "../../store/database.js";
import type { Chair, Game } from "../game.js";
import type { Intent } from "../outbox/intents.js";
import type { Change } from "../storage/commit.js";
import type { Queue } from "./queue.js";

/**
 * How queues follow a game. Whether one will run is settled in the commit that brings its turn, so a queue that stops
 * instead leaves the channel exactly as it would have been without it.
 */

/** The seat whose next action is in its queue. */
export function queuedChair({ status, match, chairs }: Game): Chair | undefined {
  const queuing = chairs.filter(({ queue }) => queue.steps.length > 0);
  if (queuing.length === 0 || status !== "live" || match.pause) return undefined;
  const { awaited } = perspectiveOf(match, undefined);
  return queuing.find(({ seat }) => awaited.includes(seat));
}

export function stoppedBy({ edits }: Queue, reason: string): Queue {
  return { steps: [], edits, stopped: reason };
}

function upheavalIn({ entry, seating }: Change, seat: Seat): string | undefined {
  if (entry?.actionResult.gameEvents.some(({ fact }) => fact.type === "refereed")) return "A referee changed the game.";
  // A free undo would otherwise be a way to clear the opponent's queue. Its steps are checked when they come up.
  const isFree = entry?.actionResult.gameEvents.some(
    ({ fact }) => fact.type === "taken back" && fact.isFree && fact.seat !== seat,
  );
  if (entry?.restores && !isFree) return "An action was taken back.";
  return seating ? "A seat changed hands." : undefined;
}

function queueAfter(before: Game, change: Change, { seat, queue }: Chair): Queue {
  const { entry, seating } = change;
  if (change.queue?.seat === seat) return change.queue.queue;
  if (entry?.chair?.seat === seat && entry.isQueued) return { ...queue, steps: queue.steps.slice(1) };
  if (queue.steps.length === 0 && queue.stopped === undefined) return queue;
  // An answer to a question is part of an action that may itself have been queued.
  const hasTakenOver = entry?.chair?.seat === seat && (!before.match.pause || queue.steps.length === 0);
  if (hasTakenOver || seating?.seat === seat) return { steps: [], edits: queue.edits };
  const upheaval = queue.steps.length > 0 ? upheavalIn(change, seat) : undefined;
  return upheaval === undefined ? queue : stoppedBy(queue, upheaval);
}

function withQueues(game: Game, queueOf: (chair: Chair) => Queue): Game {
  return { ...game, chairs: game.chairs.map((chair) => ({ ...chair, queue: queueOf(chair) })) };
}

function withoutSpentEnd(game: Game): Game {
  const due = queuedChair(game);
  const [first, ...steps] = due?.queue.steps ?? [];
  if (!due || !first || !isSpentEnd(perspectiveOf(game.match, due.seat), first)) return game;
  return withQueues(game, (chair) => (chair === due ? { ...chair.queue, steps } : chair.queue));
}

/** `after` with its queues brought up to date. Any that is then due is fit to run. */
export function queuesFollowing(before: Game, change: Change, after: Game): Game {
  const game = withoutSpentEnd(withQueues(after, (chair) => queueAfter(before, change, chair)));
  const due = queuedChair(game);
  const reason = due && whyNotPlay(perspectiveOf(game.match, due.seat), due.queue.steps);
  if (reason === undefined) return game;
  return withQueues(game, (chair) => (chair === due ? stoppedBy(chair.queue, reason) : chair.queue));
}

/** Nobody is called to play while their queue does, and they are called, with the board, as soon as it leaves off. */
export function allowingForQueues(before: Game, after: Game, intents: readonly Intent[]): readonly Intent[] {
  if (queuedChair(after)) {
    return intents
      .filter(({ kind }) => kind !== "prompt")
      .map((intent) => (intent.kind === "handover" ? { ...intent, isQuiet: true } : intent));
  }
  const isCalled = intents.some(({ kind }) => kind === "prompt" || kind === "handover");
  const chair = queuedChair(before);
  if (!chair || isCalled || after.status !== "live") return intents;
  return perspectiveOf(after.match, undefined).awaited.includes(chair.seat)
    ? [...intents, { kind: "handover" }]
    : intents;
}

export async function storeQueues(transaction: Transaction, before: Game, after: Game): Promise<void> {
  for (const { seat, queue } of after.chairs.filter((chair) => chair.queue !== before.chairs[chair.seat]?.queue)) {
    await transaction.seat.updateMany({
      where: { gameId: after.id, index: seat },
      data: { queue: JSON.stringify(queue) },
    });
  }
}
