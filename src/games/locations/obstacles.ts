import type { AppContext } from "../game.js";
import { isCallToPlayQueued } from "../outbox/batches.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadGame } from "../storage/loading.js";
import type { LocatedGame, Obstacle } from "./location.js";

/** Stopping a game's clocks when it cannot be reached, and starting them when it can. */

/**
 * Records what was found at a channel, unless the game has left it since. A game that is cut off always has a call to
 * play in its outbox, which is what delivery keeps trying, and what tells the players that it is back.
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
      // Coming back counts as use, so the time that it was cut off does not make it idle.
      isUnattended: obstacle !== undefined,
    });
  });
}
