import { perspectiveOf } from "../../engine/core/perspective.js";
import type { Games } from "../game.js";
import { commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { loadGame } from "../storage/loading.js";
import type { Whereabouts } from "./reach.js";
import { type Venue, venueRow } from "./venue.js";

/** What is stored at each step of opening a game's thread, so that the next try carries on from there. */

/** Fails if the game has moved, or another try has got further. The next try then starts from what is stored. */
function advance(games: Games, from: Whereabouts, change: Partial<Venue>): Promise<void> {
  return retrying(async () => {
    const game = await loadGame(games, { gameId: from.gameId });
    const { needsThread, channelId, starterId } = game.venue;
    if (!needsThread || channelId !== from.channelId || starterId !== from.starterId)
      throw new Error("The game's place changed while its thread was being opened");
    const venue = { ...game.venue, ...change };
    if (game.status === "live") await commit(games, game, { venue, isUnattended: true });
    else await games.db.game.update({ where: { id: game.id }, data: venueRow(venue, false) });
  });
}

export async function isOccupied({ db }: Games, channelId: string): Promise<boolean> {
  return (await db.game.count({ where: { liveChannelId: channelId } })) > 0;
}

export function noteStarter(games: Games, from: Whereabouts, starterId: string): Promise<void> {
  return advance(games, from, { starterId });
}

export function enterThread(games: Games, from: Whereabouts, threadId: string): Promise<void> {
  return advance(games, from, { channelId: threadId, parentId: from.channelId, needsThread: false });
}

/**
 * For a game whose thread Discord has refused. Says whether it was called off, which it is only if nothing is lost: its
 * battle has not begun, and nobody else has sat down. Any other game waits.
 */
export function callOffIfNew(games: Games, gameId: string): Promise<boolean> {
  return retrying(async () => {
    const game = await loadGame(games, { gameId });
    const isNew = perspectiveOf(game.match, undefined).turn === 0;
    const seated = game.chairs.filter(({ person, isInvited }) => person && !isInvited);
    if (game.status !== "live" || !isNew || seated.length > 1) return false;
    await commit(games, game, { isCancelled: true, intents: [{ kind: "threadless" }], dropsUnsent: true });
    return true;
  });
}
