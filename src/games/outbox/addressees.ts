import { DAY } from "../clock/pace.js";
import { isQuiet } from "../clock/quiet-hours.js";
import type { Games } from "../game.js";
import { habitsOf } from "../people/players.js";

/** How to call on somebody at this moment. It is all that delivery learns of their habits. */
export interface Addressee {
  readonly discordId: string;
  readonly isQuiet: boolean;
  readonly takesDirects: boolean;
  readonly directChannelId?: string;
}

/** Each refusal counts towards a ban from Discord. */
const CLOSED_DIRECTS_RETRY_MS = 7 * DAY;

export async function addresseesOf(games: Games, discordIds: readonly string[]): Promise<Addressee[]> {
  if (discordIds.length === 0) return [];
  const now = games.now().getTime();
  const players = await games.db.player.findMany({ where: { discordId: { in: [...discordIds] } } });
  return [...new Set(discordIds)].map((discordId) => {
    const player = players.find((each) => each.discordId === discordId);
    if (!player) return { discordId, isQuiet: false, takesDirects: false };
    const { quietHours, wantsDirectMessages } = habitsOf(player);
    const isClosed = player.directsClosedAt && now - player.directsClosedAt.getTime() < CLOSED_DIRECTS_RETRY_MS;
    return {
      discordId,
      isQuiet: isQuiet(quietHours, now),
      takesDirects: wantsDirectMessages && !isClosed,
      directChannelId: player.directChannelId ?? undefined,
    };
  });
}

export async function noteDirectChannel({ db }: Games, discordId: string, id: string | undefined): Promise<void> {
  await db.player.updateMany({ where: { discordId }, data: { directChannelId: id ?? null } });
}

export async function noteDirectsClosed({ db, now }: Games, discordId: string, isClosed: boolean): Promise<void> {
  await db.player.updateMany({ where: { discordId }, data: { directsClosedAt: isClosed ? now() : null } });
}

/** The Discord ids of a game's players, without reading the game itself. */
export async function seatedIn({ db }: Games, gameId: string): Promise<string[]> {
  const seats = await db.seat.findMany({
    where: { gameId, isInvited: false },
    orderBy: { index: "asc" },
    select: { player: { select: { discordId: true } } },
  });
  return seats.flatMap(({ player }) => player?.discordId ?? []);
}
