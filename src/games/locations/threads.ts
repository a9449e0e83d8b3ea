import { perspectiveOf } from "../../engine/core/perspective.js";
import type { AppContext } from "../app-context.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadGame } from "../storage/loading.js";
import { saveEndedGameLocation } from "../storage/tables/games.js";
import type { GameLocation, LocatedGame } from "./location.js";

/** What is stored at each step of opening a game's thread, so that the next try carries on from there. */

/** Stores one step of opening the thread. It throws if the game has moved, or another try has got further. */
function advance(app: AppContext, from: LocatedGame, change: Partial<GameLocation>): Promise<void> {
  return retryOnConflict(async () => {
    const game = await loadGame(app, { gameId: from.gameId });
    const { needsThread, channelId, starterId } = game.location;
    if (!needsThread || channelId !== from.channelId || starterId !== from.starterId)
      throw new Error("The game's place changed while its thread was being opened");
    const location = { ...game.location, ...change };
    if (game.status === "live") await commit(app, game, { location, isUnattended: true });
    else await saveEndedGameLocation(app.db, game.id, location);
  });
}

export function recordThreadStarter(app: AppContext, from: LocatedGame, starterId: string): Promise<void> {
  return advance(app, from, { starterId });
}

export function enterThread(app: AppContext, from: LocatedGame, threadId: string): Promise<void> {
  return advance(app, from, { channelId: threadId, parentId: from.channelId, needsThread: false });
}

/**
 * Cancels a game whose thread Discord has refused, if its battle has not begun and nobody else has joined. Returns
 * whether it did so. Any other game waits.
 */
export function cancelIfNew(app: AppContext, gameId: string): Promise<boolean> {
  return retryOnConflict(async () => {
    const game = await loadGame(app, { gameId });
    const isNew = perspectiveOf(game.match, undefined).turn === 0;
    const seated = game.seatRecords.filter(({ person, isInvited }) => person && !isInvited);
    if (game.status !== "live" || !isNew || seated.length > 1) return false;
    await commit(app, game, { isCancelled: true, outboxItems: [{ kind: "threadless" }], dropsUnsent: true });
    return true;
  });
}
