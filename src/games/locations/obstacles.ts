import type { AppContext } from "../app-context.js";
import { isCallToPlayQueued } from "../outbox/batches.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadGame } from "../storage/loading.js";
import type { LocatedGame, Obstacle } from "./location.js";

/** Stopping a game's clocks when it cannot be reached, and starting them when it can. */

/**
 * Stores or clears a game's obstacle, unless the game has since left that channel. A game that is cut off always has a
 * call to play in its outbox. Delivery keeps retrying that post, and it tells the players when the game is back.
 */
export function recordObstacle(
  app: AppContext,
  { gameId, channelId }: LocatedGame,
  obstacle: Obstacle | undefined,
): Promise<void> {
  return retryOnConflict(async () => {
    const game = await loadGame(app, { gameId });
    const { location, status } = game;
    if (status !== "live" || location.channelId !== channelId || location.obstacle === obstacle) return;
    const needsCall = obstacle !== undefined && !(await isCallToPlayQueued(app, gameId));
    await commit(app, game, {
      location: { ...location, obstacle },
      outboxItems: needsCall ? [{ kind: "reached" }] : [],
      // Becoming reachable counts as activity, so that the time spent cut off does not make the game idle.
      isUnattended: obstacle !== undefined,
    });
  });
}
