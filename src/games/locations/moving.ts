import { Refusal } from "../../engine/basics/refusal.js";
import type { AppContext } from "../app-context.js";
import { type Caller, seatRecordOf } from "../game.js";
import { type PlayerView, spectatorView } from "../player-view.js";
import type { CommandChannel } from "../servers/default-systems.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { findGame, loadLiveGame } from "../storage/loading.js";
import { cutOffGameIds, hasLiveGame, threadGameIds } from "../storage/tables/game-searches.js";
import type { NewLocation } from "./location.js";

/** Finding games that are in other channels, and moving one to the caller's channel. */

async function spectatorViewsOf(app: AppContext, gameIds: readonly string[]): Promise<PlayerView[]> {
  const found = await Promise.all(gameIds.map((gameId) => findGame(app, { gameId })));
  return found.flatMap((game) => (game ? [spectatorView(game)] : []));
}

/** Returns the caller's games that are cut off, or for an organiser everybody's, newest first. */
export async function cutOffGames(app: AppContext, caller: Caller, { guildId }: CommandChannel): Promise<PlayerView[]> {
  const seated = caller.isOrganiser ? undefined : caller.person;
  return spectatorViewsOf(app, await cutOffGameIds(app.db, guildId, seated));
}

/** Returns the games in threads that the bot opened in the channel, which the caller plays in or could join. */
export async function gamesInThreads(
  app: AppContext,
  caller: Caller,
  { guildId, channelId }: CommandChannel,
): Promise<PlayerView[]> {
  return spectatorViewsOf(app, await threadGameIds(app.db, guildId, channelId, caller.person));
}

/** Only a game that is cut off can move, or a player could take one away from an opponent whose time is running. */
export function moveGame(app: AppContext, gameId: string, caller: Caller, to: NewLocation): Promise<void> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, { gameId });
    const seatRecord = seatRecordOf(game, caller.person);
    const { guildId, channelId, needsThread } = to;
    if (game.location.guildId !== guildId || !(seatRecord || caller.isOrganiser))
      throw new Refusal("Only its players or an organiser can move a game.");
    if (!game.location.obstacle) throw new Refusal("That game can be played where it is, so it stays there.");
    if (!needsThread && (await hasLiveGame(app.db, channelId)))
      throw new Refusal("This channel already has a game. Use /game move-here in another, or with thread:True.");
    await commit(app, game, { location: to, outboxItems: [{ kind: "moved", seat: seatRecord?.seat }] });
  });
}
