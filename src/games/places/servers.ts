import { DAY } from "../clock/pace.js";
import type { Games } from "../game.js";

export const KEPT_AFTER_REMOVAL_DAYS = 30;

/** Every server that anything is stored about. */
export async function knownServers({ db }: Games): Promise<string[]> {
  const rows = [
    ...(await db.game.groupBy({ by: "guildId" })),
    ...(await db.league.groupBy({ by: "guildId" })),
    ...(await db.serverMap.groupBy({ by: "guildId" })),
    ...(await db.defaultSystem.groupBy({ by: "guildId" })),
    ...(await db.organiserRole.groupBy({ by: "guildId" })),
  ];
  return [...new Set(rows.map(({ guildId }) => guildId))];
}

/** A removal keeps its first date through any number of restarts, until the bot is added again. */
export async function noteMembership({ db, now }: Games, guildId: string, isMember: boolean): Promise<void> {
  if (isMember) await db.removal.deleteMany({ where: { guildId } });
  else await db.removal.upsert({ where: { guildId }, create: { guildId, at: now() }, update: {} });
}

function longEnoughAgo({ now }: Games): { lte: Date } {
  return { lte: new Date(now().getTime() - KEPT_AFTER_REMOVAL_DAYS * DAY) };
}

export async function serversDueForPurge(games: Games): Promise<string[]> {
  return (await games.db.removal.findMany({ where: { at: longEnoughAgo(games) } })).map(({ guildId }) => guildId);
}

/** Somebody who is in no game or league, and keeps nothing of their own. */
const UNATTACHED = {
  seats: { none: {} },
  formerSeats: { none: {} },
  memberships: { none: {} },
  audit: { none: {} },
  forces: { none: {} },
  pastes: { none: {} },
  orders: { none: {} },
  timeZone: "UTC",
  quietFrom: null,
  awayUntil: null,
  wantsDirectMessages: false,
} as const;

const LONGEST_PURGE_MS = 60_000;

/** Only for just after `noteMembership`, as the server may have added the bot again while it was down. */
export function purgeIfDue(games: Games, guildId: string): Promise<void> {
  const where = { guildId };
  return games.db.$transaction(
    async (transaction) => {
      if ((await transaction.removal.deleteMany({ where: { guildId, at: longEnoughAgo(games) } })).count === 0) return;
      await transaction.league.deleteMany({ where });
      await transaction.game.deleteMany({ where });
      await transaction.serverMap.deleteMany({ where });
      await transaction.defaultSystem.deleteMany({ where });
      await transaction.organiserRole.deleteMany({ where });
      await transaction.player.deleteMany({ where: UNATTACHED });
    },
    { timeout: LONGEST_PURGE_MS },
  );
}
