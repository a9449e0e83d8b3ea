import { DAY } from "../clock/pace.js";
import type { AppContext } from "../game.js";
import { isCallToPlayQueued } from "../outbox/outbox.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadGame } from "../storage/loading.js";
import { type GameLocation, LOCATION_COLUMNS, locationOf, type Obstacle } from "./location.js";

/** Stopping a game's clocks when it cannot be reached, and starting them when it can. */

export interface LocatedGame extends GameLocation {
  readonly gameId: string;
}

/** Discord limits a server's open threads by archiving some, so reopening each at once could go round for ever. */
const REOPEN_EVERY_MS = DAY;

export async function liveGamesIn({ db }: AppContext, guildId: string): Promise<LocatedGame[]> {
  const rows = await db.game.findMany({
    where: { guildId, status: "live" },
    select: { id: true, ...LOCATION_COLUMNS },
  });
  return rows.map((row) => ({ gameId: row.id, ...locationOf(row) }));
}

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

/** Says whether the game's thread may be taken out of the archive now. */
export async function claimReopening({ db, now }: AppContext, gameId: string): Promise<boolean> {
  const longAgo = new Date(now().getTime() - REOPEN_EVERY_MS);
  const { count } = await db.game.updateMany({
    where: { id: gameId, OR: [{ reopenedAt: null }, { reopenedAt: { lte: longAgo } }] },
    data: { reopenedAt: now() },
  });
  return count > 0;
}
