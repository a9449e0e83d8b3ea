import type { Ruleset } from "../../../engine/core/ruleset.js";
import type { DefaultSystem, Prisma } from "../../../generated/sqlite/client.js";
import type { Database } from "../../../store/database.js";
import type { AppContext } from "../../app-context.js";
import type { CommandChannel } from "../../servers/default-systems.js";
import { deleteAllUnusedPhotos } from "./photos.js";

/** What is stored about a server itself: its settings, and when it removed the bot. */

/** A scope is a server, a channel or a thread. */
export function defaultSystemRows(db: Database, scopeIds: readonly string[]): Promise<DefaultSystem[]> {
  return db.defaultSystem.findMany({ where: { scopeId: { in: [...scopeIds] } } });
}

/** With no ruleset, the default is cleared. */
export async function chooseDefaultSystem(
  { db }: AppContext,
  { guildId, channelId }: CommandChannel,
  scope: "server" | "channel",
  ruleset?: Ruleset,
): Promise<void> {
  const scopeId = scope === "server" ? guildId : channelId;
  if (!ruleset) await db.defaultSystem.deleteMany({ where: { scopeId } });
  else
    await db.defaultSystem.upsert({
      where: { scopeId },
      create: { scopeId, guildId, system: ruleset.id },
      update: { system: ruleset.id },
    });
}

export async function organiserRoleOf({ db }: AppContext, guildId: string): Promise<string | undefined> {
  return (await db.organiserRole.findUnique({ where: { guildId } }))?.roleId;
}

/** With no role, only Manage Server makes an organiser. */
export async function chooseOrganiserRole(
  { db }: AppContext,
  guildId: string,
  roleId: string | undefined,
): Promise<void> {
  if (roleId === undefined) await db.organiserRole.deleteMany({ where: { guildId } });
  else await db.organiserRole.upsert({ where: { guildId }, create: { guildId, roleId }, update: { roleId } });
}

/** Returns every server that anything is stored about. */
export async function knownServers({ db }: AppContext): Promise<string[]> {
  const rows = [
    ...(await db.game.groupBy({ by: "guildId" })),
    ...(await db.league.groupBy({ by: "guildId" })),
    ...(await db.serverMap.groupBy({ by: "guildId" })),
    ...(await db.defaultSystem.groupBy({ by: "guildId" })),
    ...(await db.organiserRole.groupBy({ by: "guildId" })),
    ...(await db.photosOff.groupBy({ by: "guildId" })),
    ...(await db.hiddenPhoto.groupBy({ by: "guildId" })),
  ];
  return [...new Set(rows.map(({ guildId }) => guildId))];
}

/**
 * Records whether the bot is in a server. A removal keeps its first date through restarts, until the bot is added
 * again.
 */
export async function recordMembership({ db, now }: AppContext, guildId: string, isMember: boolean): Promise<void> {
  if (isMember) await db.removal.deleteMany({ where: { guildId } });
  else await db.removal.upsert({ where: { guildId }, create: { guildId, at: now() }, update: { guildId } });
}

export async function serversRemovedBy(db: Database, time: Date): Promise<string[]> {
  const rows = await db.removal.findMany({ where: { at: { lte: time } } });
  return rows.map(({ guildId }) => guildId);
}

export async function wasRemovedBy(db: Database, guildId: string, time: Date): Promise<boolean> {
  return (await db.removal.count({ where: { guildId, at: { lte: time } } })) > 0;
}

/**
 * Matches people who are in no game or league, and have nothing of their own stored. Days away count until the year
 * ends.
 */
function unattached(now: Date): Prisma.PlayerWhereInput {
  const none = { none: {} };
  const relations = { seats: none, formerSeats: none, memberships: none, audit: none };
  const belongings = { forces: none, models: none, pastes: none, orders: none };
  const settings = { timeZone: "UTC", quietFrom: null, wantsDirectMessages: false, wantsTerms: true };
  const newYear = new Date(Date.UTC(now.getUTCFullYear(), 0));
  return { ...relations, ...belongings, ...settings, OR: [{ awayUntil: null }, { awayUntil: { lt: newYear } }] };
}

const MATCHES_PER_STATEMENT = 1000;

/**
 * Deletes a league in one transaction. Its matches go in batches, as one statement for a full league would block the
 * thread.
 */
function deleteLeague({ db }: AppContext, leagueId: number): Promise<void> {
  return db.$transaction(async (tx) => {
    const deletePart = (): Promise<number> => tx.$executeRaw`
      DELETE FROM "LeagueMatch" WHERE "id" IN (
        SELECT "id" FROM "LeagueMatch" WHERE "leagueId" = ${leagueId} LIMIT ${MATCHES_PER_STATEMENT})`;
    while ((await deletePart()) > 0);
    await tx.league.deleteMany({ where: { id: leagueId } });
  });
}

/**
 * Returns the steps that delete all of a server's data, to be run in order. Each game and league is a step of its own.
 */
export async function purgeStepsFor(app: AppContext, guildId: string): Promise<(() => Promise<unknown>)[]> {
  const { db } = app;
  const where = { guildId };
  const leagues = await db.league.findMany({ where, select: { id: true } });
  const games = await db.game.findMany({ where, select: { id: true } });
  return [
    ...leagues.map((league) => () => deleteLeague(app, league.id)),
    ...games.map((game) => () => db.game.deleteMany({ where: game })),
    () => db.serverMap.deleteMany({ where }),
    () => db.defaultSystem.deleteMany({ where }),
    () => db.organiserRole.deleteMany({ where }),
    () => db.photosOff.deleteMany({ where }),
    () => db.hiddenPhoto.deleteMany({ where }),
    () => deleteAllUnusedPhotos(db),
    () => db.player.deleteMany({ where: unattached(app.now()) }),
    () => db.removal.deleteMany({ where }),
  ];
}
