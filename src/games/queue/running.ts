import { present } from "../../engine/basics/lists.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { playOf, whyNotPlay } from "../../engine/core/queue/preview.js";
import type { AppContext } from "../app-context.js";
import type { Game, SeatRecord } from "../game.js";
import { runPlay } from "../play/engine-context.js";
import { commit } from "../storage/commit.js";
import { stoppedQueue } from "./updating.js";

/** Plays a queue's first action. The same commit removes that action, so no restart can play it again. */
export async function playQueued(app: AppContext, game: Game, seatRecord: SeatRecord): Promise<void> {
  const { seat, queue } = seatRecord;
  const perspective = perspectiveOf(game.match, seat);
  // The queue was playable when its turn came, but the rules may have been upgraded since.
  const reason = whyNotPlay(perspective, queue.steps);
  if (reason !== undefined) {
    await commit(app, game, { queue: { seat, queue: stoppedQueue(queue, reason) }, isUnattended: true });
    return;
  }
  const actionResult = runPlay(app, game, seat, playOf(perspective, present(queue.steps[0], "a queued action")));
  await commit(app, game, { snapshot: { actionResult, seatRecord, isQueued: true }, isUnattended: true });
}
