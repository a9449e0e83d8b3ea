import type { Seat } from "../../../engine/basics/seat.js";
import type { Game as GameColumns, Prisma } from "../../../generated/sqlite/client.js";
import type { GameStatus } from "../../../generated/sqlite/enums.js";
import type { Database, Transaction } from "../../../store/database.js";
import type { AppContext } from "../../app-context.js";
import { type GameLocation, LOCATION_COLUMNS, type LocatedGame, locationOf } from "../../locations/location.js";
import type { Person } from "../../people/players.js";

/** Finds games without loading them. */

export async function gamesWithAlarmDue({ db, now, serves }: AppContext): Promise<string[]> {
  const rows = await db.game.findMany({ where: { clockDueAt: { lte: now() } }, select: { id: true, guildId: true } });
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

export async function gamesWaitingForComputer({ db, now, serves }: AppContext): Promise<string[]> {
  const rows = await db.game.findMany({
    where: { computerDueAt: { lte: now() } },
    select: { id: true, guildId: true },
  });
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

/** Returns the id of the game's server, if the computer or a queue has a move due in the game by that time. */
export async function serverIfComputerDue(db: Database, gameId: string, dueBy: Date): Promise<string | undefined> {
  const where = { id: gameId, computerDueAt: { lte: dueBy } };
  return (await db.game.findUnique({ where, select: { guildId: true } }))?.guildId;
}

export async function hasLiveGame(db: Transaction, channelId: string): Promise<boolean> {
  return (await db.game.count({ where: { liveChannelId: channelId } })) > 0;
}

export function findRematchOf(db: Database, gameId: string): Promise<{ id: string; status: GameStatus } | null> {
  return db.game.findUnique({ where: { rematchOf: gameId }, select: { id: true, status: true } });
}

export async function liveGamesIn({ db }: AppContext, guildId: string): Promise<LocatedGame[]> {
  const rows = await db.game.findMany({
    where: { guildId, status: "live" },
    select: { id: true, ...LOCATION_COLUMNS },
  });
  return rows.map((row) => ({ gameId: row.id, ...locationOf(row) }));
}

/** A server can have any number of games, so they are read in pages. */
const ROWS_AT_ONCE = 1000;

export type WatchableGame = Pick<GameLocation, "channelId" | "parentId" | "starterId"> & { readonly gameId: string };

/**
 * Returns where a server's live games are, newest first, except those that are cut off. It has no limit, because hidden
 * games would use some of it up, and a reader could infer them from what is left out.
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

/** This is as many games as one of Discord's lists holds. */
const MOST_LISTED = 25;

async function newestGameIds(db: Database, where: Prisma.GameWhereInput): Promise<string[]> {
  const rows = await db.game.findMany({
    where,
    orderBy: { createdAt: "desc" },
    take: MOST_LISTED,
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}

/** Returns a server's newest games that are cut off from their channels. With a person, it returns only theirs. */
export function cutOffGameIds(db: Database, guildId: string, seated: Person | undefined): Promise<string[]> {
  const theirs = seated && { seats: { some: { isInvited: false, player: { discordId: seated.discordId } } } };
  return newestGameIds(db, { guildId, status: "live", obstacle: { not: null }, ...theirs });
}

/** Returns the newest games in threads that the bot opened in the channel, which the person plays in or could join. */
export function threadGameIds(
  db: Database,
  guildId: string,
  channelId: string,
  { discordId }: Person,
): Promise<string[]> {
  const seats = { some: { OR: [{ player: { discordId } }, { playerId: null, computer: null }] } };
  const isOwnThread = { parentId: channelId, starterId: { not: null } };
  return newestGameIds(db, { guildId, status: "live", obstacle: null, ...isOwnThread, seats });
}

/** A backlog drains over many sweeps, which leaves the database to the players. */
const GAMES_PER_SWEEP = 20;

/**
 * Returns ended games that are ready to pack. Posts are worded from unpacked rows, so a game waits until its outbox is
 * empty.
 */
export async function gamesToPack({ db }: AppContext): Promise<string[]> {
  const rows = await db.game.findMany({
    where: { packedAt: null, status: { in: ["finished", "cancelled"] }, outbox: { none: {} } },
    select: { id: true },
    take: GAMES_PER_SWEEP,
  });
  return rows.map(({ id }) => id);
}

/** Returns null unless the game has ended and is still to be packed. */
export function findUnpackedGame(
  db: Database,
  gameId: string,
): Promise<{ revision: number; seats: { index: Seat }[] } | null> {
  return db.game.findUnique({
    where: { id: gameId, packedAt: null, status: { in: ["finished", "cancelled"] } },
    select: { revision: true, seats: { select: { index: true } } },
  });
}

/** Returns every game that is live, or that may be live again once it is repaired. */
export function unfinishedGames(db: Database): Promise<Pick<GameColumns, "id" | "status" | "revision" | "restores">[]> {
  return db.game.findMany({
    where: { status: { in: ["live", "damaged"] } },
    select: { id: true, status: true, revision: true, restores: true },
  });
}

/** A proposal holds the id and name of whoever made it, and of any substitute, who may have no row of their own. */
export function proposalsNaming({ discordId }: Person): Prisma.GameWhereInput {
  return { status: { in: ["live", "damaged"] }, proposals: { contains: JSON.stringify(discordId) } };
}

export async function gamesWithProposalsNaming(db: Database, person: Person): Promise<string[]> {
  const rows = await db.game.findMany({ where: proposalsNaming(person), select: { id: true } });
  return rows.map(({ id }) => id);
}
