import type { Games } from "../game.js";
import type { Venue } from "../places/venue.js";

/** Nothing limits a server's games, so its list does. */
const MOST_LISTED = 2000;

export type GameLocation = Pick<Venue, "channelId" | "parentId" | "starterId"> & { readonly gameId: string };

/** Where a server's newest live games are, without those that are cut off from their channels. */
export async function liveGamesIn({ db }: Games, guildId: string): Promise<GameLocation[]> {
  const rows = await db.game.findMany({
    where: { guildId, status: "live", obstacle: null },
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    take: MOST_LISTED,
    select: { id: true, channelId: true, parentId: true, starterId: true },
  });
  return rows.map(({ id, channelId, parentId, starterId }) => ({
    gameId: id,
    channelId,
    parentId: parentId ?? undefined,
    starterId: starterId ?? undefined,
  }));
}
