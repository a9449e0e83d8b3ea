import { Refusal } from "../../engine/basics/refusal.js";
import { type Caller, chairOf, type Games } from "../game.js";
import type { Place } from "../servers/default-systems.js";
import { type Sitting, spectatorSitting } from "../sitting.js";
import { commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { findGame, loadLiveGame } from "../storage/loading.js";
import { isOccupied } from "./threads.js";
import type { Destination } from "./venue.js";

/** Finding games that are not in this channel, and taking one up here. */

/** As many as one of Discord's lists holds. */
const MOST_LISTED = 25;

async function sittingsOf(games: Games, rows: readonly { readonly id: string }[]): Promise<Sitting[]> {
  const found = await Promise.all(rows.map(({ id }) => findGame(games, { gameId: id })));
  return found.flatMap((game) => (game ? [spectatorSitting(game)] : []));
}

function seatOf({ person }: Caller) {
  return { seats: { some: { isInvited: false, player: { discordId: person.discordId } } } };
}

const LISTING = { orderBy: { createdAt: "desc" }, take: MOST_LISTED, select: { id: true } } as const;

/** The caller's games that cannot be reached, or for an organiser, everybody's. The newest is first. */
export async function cutOffGames(games: Games, caller: Caller, { guildId }: Place): Promise<Sitting[]> {
  const whose = caller.isOrganiser ? {} : seatOf(caller);
  const where = { guildId, status: "live", obstacle: { not: null }, ...whose } as const;
  return sittingsOf(games, await games.db.game.findMany({ where, ...LISTING }));
}

/** Games in threads that the bot opened in the channel, which the caller plays in, or could join. */
export async function gamesInThreads(games: Games, caller: Caller, { guildId, channelId }: Place): Promise<Sitting[]> {
  const seats = {
    some: { OR: [{ player: { discordId: caller.person.discordId } }, { playerId: null, computer: null }] },
  };
  const isOwnThread = { parentId: channelId, starterId: { not: null } };
  const where = { guildId, status: "live", obstacle: null, ...isOwnThread, seats } as const;
  return sittingsOf(games, await games.db.game.findMany({ where, ...LISTING }));
}

/** Only a game that is cut off can move, or a player could take one away from an opponent whose time is running. */
export function moveGame(games: Games, gameId: string, caller: Caller, to: Destination): Promise<void> {
  return retrying(async () => {
    const game = await loadLiveGame(games, { gameId });
    const chair = chairOf(game, caller.person);
    const { guildId, channelId, needsThread } = to;
    if (game.venue.guildId !== guildId || !(chair || caller.isOrganiser))
      throw new Refusal("Only its players or an organiser can move a game.");
    if (!game.venue.obstacle) throw new Refusal("That game can be played where it is, so it stays there.");
    if (!needsThread && (await isOccupied(games, channelId)))
      throw new Refusal("This channel already has a game. Use /game move-here in another, or with thread:True.");
    await commit(games, game, { venue: to, intents: [{ kind: "moved", seat: chair?.seat }] });
  });
}
