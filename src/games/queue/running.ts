import { present } from "../../engine/basics/lists.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { playOf, whyNotPlay } from "../../engine/core/queue/rehearsal.js";
import type { Chair, Game, Games } from "../game.js";
import { rule } from "../play/ruling.js";
import { commit } from "../storage/commit.js";
import { stoppedBy } from "./following.js";

/** Plays one step. It leaves the queue in the same commit, so no restart can play it again. */
export async function playQueued(games: Games, game: Game, chair: Chair): Promise<void> {
  const { seat, queue } = chair;
  const seen = perspectiveOf(game.match, seat);
  // It was fit to run when its turn came, but the rules may have been upgraded since.
  const reason = whyNotPlay(seen, queue.steps);
  if (reason !== undefined) {
    await commit(games, game, { queue: { seat, queue: stoppedBy(queue, reason) }, isUnattended: true });
    return;
  }
  const actionResult = rule(games, game, seat, playOf(seen, present(queue.steps[0], "a queued step")));
  await commit(games, game, { entry: { actionResult, chair, isQueued: true }, isUnattended: true });
}
