import type { Seat } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { isSpentEnd, whyNotPlay } from "../../engine/core/queue/preview.js";
import type { Game, SeatRecord } from "../game.js";
import type { OutboxItem } from "../outbox/items.js";
import type { GameChange } from "../storage/commit.js";
import type { Queue } from "./queue.js";

/**
 * Updates queues at each commit. Whether a queue will run is decided in the commit that brings its turn, so a queue
 * that stops leaves the channel exactly as it would have been without a queue.
 */

/** The seat whose next action is in its queue. */
export function seatWithQueueDue({ status, match, seatRecords }: Game): SeatRecord | undefined {
  const queuing = seatRecords.filter(({ queue }) => queue.steps.length > 0);
  if (queuing.length === 0 || status !== "live" || match.pause) return undefined;
  const { awaited } = perspectiveOf(match, undefined);
  return queuing.find(({ seat }) => awaited.includes(seat));
}

export function stoppedQueue({ edits }: Queue, reason: string): Queue {
  return { steps: [], edits, stopped: reason };
}

function reasonToStop({ snapshot, seatChange }: GameChange, seat: Seat): string | undefined {
  if (snapshot?.actionResult.gameEvents.some(({ fact }) => fact.type === "refereed"))
    return "A referee changed the game.";
  // A free undo would otherwise be a way to clear the opponent's queue. Its actions are checked when they come up.
  const isFree = snapshot?.actionResult.gameEvents.some(
    ({ fact }) => fact.type === "taken back" && fact.isFree && fact.seat !== seat,
  );
  if (snapshot?.restores && !isFree) return "An action was taken back.";
  return seatChange ? "A seat changed hands." : undefined;
}

function queueAfter(before: Game, change: GameChange, { seat, queue }: SeatRecord): Queue {
  const { snapshot, seatChange } = change;
  if (change.queue?.seat === seat) return change.queue.queue;
  if (snapshot?.seatRecord?.seat === seat && snapshot.isQueued) return { ...queue, steps: queue.steps.slice(1) };
  if (queue.steps.length === 0 && queue.stopped === undefined) return queue;
  // An answer to a question is part of an action that may itself have been queued.
  const hasTakenOver = snapshot?.seatRecord?.seat === seat && (!before.match.pause || queue.steps.length === 0);
  if (hasTakenOver || seatChange?.seat === seat) return { steps: [], edits: queue.edits };
  const reason = queue.steps.length > 0 ? reasonToStop(change, seat) : undefined;
  return reason === undefined ? queue : stoppedQueue(queue, reason);
}

function withQueues(game: Game, queueOf: (seatRecord: SeatRecord) => Queue): Game {
  return {
    ...game,
    seatRecords: game.seatRecords.map((seatRecord) => ({ ...seatRecord, queue: queueOf(seatRecord) })),
  };
}

function withoutSpentEnd(game: Game): Game {
  const due = seatWithQueueDue(game);
  const [first, ...steps] = due?.queue.steps ?? [];
  if (!due || !first || !isSpentEnd(perspectiveOf(game.match, due.seat), first)) return game;
  return withQueues(game, (seatRecord) => (seatRecord === due ? { ...seatRecord.queue, steps } : seatRecord.queue));
}

/** Returns `after` with its queues updated. A queue that is then due has been checked to be playable. */
export function withQueuesUpdated(before: Game, change: GameChange, after: Game): Game {
  const game = withoutSpentEnd(withQueues(after, (seatRecord) => queueAfter(before, change, seatRecord)));
  const due = seatWithQueueDue(game);
  const reason = due && whyNotPlay(perspectiveOf(game.match, due.seat), due.queue.steps);
  if (reason === undefined) return game;
  return withQueues(game, (seatRecord) =>
    seatRecord === due ? stoppedQueue(seatRecord.queue, reason) : seatRecord.queue,
  );
}

/**
 * Adjusts the calls to play: nobody is pinged while their queue plays, and they are pinged, with the board, as soon as
 * it stops.
 */
export function outboxItemsWithQueues(
  before: Game,
  after: Game,
  outboxItems: readonly OutboxItem[],
): readonly OutboxItem[] {
  if (seatWithQueueDue(after)) {
    return outboxItems
      .filter(({ kind }) => kind !== "prompt")
      .map((outboxItem) => (outboxItem.kind === "handover" ? { ...outboxItem, isQuiet: true } : outboxItem));
  }
  const isCalled = outboxItems.some(({ kind }) => kind === "prompt" || kind === "handover");
  const seatRecord = seatWithQueueDue(before);
  if (!seatRecord || isCalled || after.status !== "live") return outboxItems;
  return perspectiveOf(after.match, undefined).awaited.includes(seatRecord.seat)
    ? [...outboxItems, { kind: "handover" }]
    : outboxItems;
}
