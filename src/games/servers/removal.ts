import { setImmediate } from "node:timers/promises";
import type { Prisma } from "../../generated/sqlite/client.js";
import { DAY } from "../clock/pace.js";
import type { AppContext } from "../game.js";

export const KEPT_AFTER_REMOVAL_DAYS = 30;

/** Every server that anything is stored about. */
export async function knownServers({ db }: AppContext): Promise<string[]> {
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
export async function recordMembership({ db, now }: AppContext, guildId: string, isMember: boolean): Promise<void> {
  if (isMember) await db.removal.deleteMany({ where: { guildId } });
  else await db.removal.upsert({ where: { guildId }, create: { guildId, at: now() }, update: { guildId } });
}

function longEnoughAgo({ now }: AppContext): { lte: Date } {
  return { lte: new Date(now().getTime() - KEPT_AFTER_REMOVAL_DAYS * DAY) };
}

export async function serversDueForPurge(app: AppContext): Promise<string[]> {
  return (await app.db.removal.findMany({ where: { at: longEnoughAgo(app) } })).map(({ guildId }) => guildId);
}

/** People who are in no game or league, and keep nothing of their own. Days away count until the year ends. */
function unattached(now: Date): Prisma.PlayerWhereInput {
  const none = { none: {} };
  const relations = { seats: none, formerSeats: none, memberships: none, audit: none };
  const belongings = { forces: none, pastes: none, orders: none };
  const settings = { timeZone: "UTC", quietFrom: null, wantsDirectMessages: false, wantsTerms: true };
  const newYear = new Date(Date.UTC(now.getUTCFullYear(), 0));
  return { ...relations, ...belongings, ...settings, OR: [{ awayUntil: null }, { awayUntil: { lt: newYear } }] };
}

const MATCHES_A_STATEMENT = 1000;

/** Whole or not at all. Its matches go in parts, as deleting a full league's in one statement would hold the thread. */
function deleteLeague({ db }: AppContext, leagueId: number): Promise<void> {
  return db.$transaction(async (tx) => {
    const deletePart = (): Promise<number> => tx.$executeRaw`
      DELETE FROM "LeagueMatch" WHERE "id" IN (
        SELECT "id" FROM "LeagueMatch" WHERE "leagueId" = ${leagueId} LIMIT ${MATCHES_A_STATEMENT})`;
    while ((await deletePart()) > 0);
    await tx.league.deleteMany({ where: { id: leagueId } });
  });
}

/** One game or league at a time, so that it holds nobody else up, and stops if the bot is added again meanwhile. */
export async function purgeIfDue(app: AppContext, guildId: string, isMember: () => boolean): Promise<void> {
  const { db } = app;
  const where = { guildId };
  if ((await db.removal.count({ where: { guildId, at: longEnoughAgo(app) } })) === 0) return;
  const owned = { where, select: { id: true } };
  const steps = [
    ...(await db.league.findMany(owned)).map(
      ({ id }) =>
        () =>
          deleteLeague(app, id),
    ),
    ...(await db.game.findMany(owned)).map((game) => () => db.game.deleteMany({ where: game })),
    () => db.serverMap.deleteMany({ where }),
    () => db.defaultSystem.deleteMany({ where }),
    () => db.organiserRole.deleteMany({ where }),
    () => db.player.deleteMany({ where: unattached(app.now()) }),
    () => db.removal.deleteMany({ where }),
  ];
  for (const step of steps) {
    await setImmediate();
    if (isMember()) return;
    await step();
  }
}
