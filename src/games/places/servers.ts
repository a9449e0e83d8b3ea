import type { Games } from "../game.js";

/** Every server that anything is stored about. */
export async function knownServers({ db }: Games): Promise<string[]> {
  const rows = [
    ...(await db.game.groupBy({ by: "guildId" })),
    ...(await db.serverMap.groupBy({ by: "guildId" })),
    ...(await db.defaultSystem.groupBy({ by: "guildId" })),
  ];
  return [...new Set(rows.map(({ guildId }) => guildId))];
}

/** A removal keeps its first date through any number of restarts, until the bot is added again. */
export async function noteMembership({ db, now }: Games, guildId: string, isMember: boolean): Promise<void> {
  if (isMember) await db.removal.deleteMany({ where: { guildId } });
  else await db.removal.upsert({ where: { guildId }, create: { guildId, at: now() }, update: {} });
}
