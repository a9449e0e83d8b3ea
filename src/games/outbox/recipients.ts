import { DAY } from "../clock/pace.js";
import { isQuiet } from "../clock/quiet-hours.js";
import type { AppContext } from "../game.js";
import { preferencesOf } from "../people/players.js";

/** How to call on somebody at this moment. It is all that delivery learns of their habits. */
export interface Recipient {
  readonly discordId: string;
  readonly isQuiet: boolean;
  readonly takesDirects: boolean;
  readonly directChannelId?: string;
}

/** Each refusal counts towards a ban from Discord. */
const CLOSED_DIRECTS_RETRY_MS = 7 * DAY;

export async function recipientsOf(app: AppContext, discordIds: readonly string[]): Promise<Recipient[]> {
  if (discordIds.length === 0) return [];
  const now = app.now().getTime();
  const players = await app.db.player.findMany({ where: { discordId: { in: [...discordIds] } } });
  return [...new Set(discordIds)].map((discordId) => {
    const player = players.find((each) => each.discordId === discordId);
    if (!player) return { discordId, isQuiet: false, takesDirects: false };
    const { quietHours, wantsDirectMessages } = preferencesOf(player);
    const isClosed = player.directsClosedAt && now - player.directsClosedAt.getTime() < CLOSED_DIRECTS_RETRY_MS;
    return {
      discordId,
      isQuiet: isQuiet(quietHours, now),
      takesDirects: wantsDirectMessages && !isClosed,
      directChannelId: player.directChannelId ?? undefined,
    };
  });
}

export async function saveDirectChannel({ db }: AppContext, discordId: string, id: string | undefined): Promise<void> {
  await db.player.updateMany({ where: { discordId }, data: { directChannelId: id ?? null } });
}

export async function saveDirectsClosed({ db, now }: AppContext, discordId: string, isClosed: boolean): Promise<void> {
  await db.player.updateMany({ where: { discordId }, data: { directsClosedAt: isClosed ? now() : null } });
}

/** The Discord ids of a game's players, without reading the game itself. */
export async function discordIdsSeatedIn({ db }: AppContext, gameId: string): Promise<string[]> {
  const seats = await db.seat.findMany({
    where: { gameId, isInvited: false },
    orderBy: { index: "asc" },
    select: { player: { select: { discordId: true } } },
  });
  return seats.flatMap(({ player }) => player?.discordId ?? []);
}
