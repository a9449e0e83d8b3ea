import { DAY } from "../clock/pace.js";
import type { Games } from "../game.js";
import { isCallWaiting } from "../outbox/outbox.js";
import { commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { loadGame } from "../storage/loading.js";
import { type Obstacle, VENUE_COLUMNS, type Venue, venueOf } from "./venue.js";

/** Stopping a game's clocks when it cannot be reached, and starting them when it can. */

export interface Whereabouts extends Venue {
  readonly gameId: string;
}

/** Discord limits a server's open threads by archiving some, so reopening each at once could go round for ever. */
const REOPEN_EVERY_MS = DAY;

export async function liveGamesIn({ db }: Games, guildId: string): Promise<Whereabouts[]> {
  const rows = await db.game.findMany({ where: { guildId, status: "live" }, select: { id: true, ...VENUE_COLUMNS } });
  return rows.map((row) => ({ gameId: row.id, ...venueOf(row) }));
}

/**
 * Records what was found at a channel, unless the game has left it since. A game that is cut off always has a call to
 * play in its outbox, which is what delivery keeps trying, and what tells the players that it is back.
 */
export function noteObstacle(
  games: Games,
  { gameId, channelId }: Whereabouts,
  obstacle: Obstacle | undefined,
): Promise<void> {
  return retrying(async () => {
    const game = await loadGame(games, { gameId });
    const { venue, status } = game;
    if (status !== "live" || venue.channelId !== channelId || venue.obstacle === obstacle) return;
    const needsCall = obstacle !== undefined && !(await isCallWaiting(games, gameId));
    await commit(games, game, {
      venue: { ...venue, obstacle },
      intents: needsCall ? [{ kind: "reached" }] : [],
      // Coming back counts as use, so the time that it was cut off does not make it idle.
      isUnattended: obstacle !== undefined,
    });
  });
}

/** Says whether the game's thread may be taken out of the archive now. */
export async function claimReopening({ db, now }: Games, gameId: string): Promise<boolean> {
  const longAgo = new Date(now().getTime() - REOPEN_EVERY_MS);
  const { count } = await db.game.updateMany({
    where: { id: gameId, OR: [{ reopenedAt: null }, { reopenedAt: { lte: longAgo } }] },
    data: { reopenedAt: now() },
  });
  return count > 0;
}
