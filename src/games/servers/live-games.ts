import type { AppContext } from "../game.js";
import type { GameLocation } from "../locations/location.js";

/** Nothing limits a server's games, so they are read a share at a time. */
const ROWS_AT_ONCE = 1000;

export type WatchableGame = Pick<GameLocation, "channelId" | "parentId" | "starterId"> & { readonly gameId: string };

/**
 * Where a server's live games are, newest first, without those that are cut off from their channels. It returns them
 * all, because hidden games would use up a limit, and so show in what is left out.
 */
export async function watchableGamesIn({ db }: AppContext, guildId: string): Promise<WatchableGame[]> {
  const locations: WatchableGame[] = [];
  for (let skip = 0; locations.length === skip; skip += ROWS_AT_ONCE) {
    const rows = await db.game.findMany({
      where: { guildId, status: "live", obstacle: null },
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      skip,
      take: ROWS_AT_ONCE,
      select: { id: true, channelId: true, parentId: true, starterId: true },
    });
    for (const { id, channelId, parentId, starterId } of rows)
      locations.push({ gameId: id, channelId, parentId: parentId ?? undefined, starterId: starterId ?? undefined });
  }
  return locations;
}
