import type { Prisma } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import type { Game } from "../../game.js";
import { locationRow } from "../../locations/location.js";
import type { Person } from "../../people/players.js";
import { NO_PROPOSALS } from "../../proposals/proposal.js";
import { proposalsNaming } from "./game-searches.js";

/** Games that have been set aside, because something that is saved of them cannot be read. */

type GameVersion = Pick<Game, "id" | "version">;

/** Returns false, and changes nothing, if the game has changed since it was read. */
export async function markDamaged(transaction: Transaction, { id, version }: GameVersion, now: Date): Promise<boolean> {
  const { count } = await transaction.game.updateMany({
    where: { id, version, status: "live" },
    data: {
      status: "damaged",
      damagedAt: now,
      version: version + 1,
      liveChannelId: null,
      computerDueAt: null,
      clockDueAt: null,
    },
  });
  return count > 0;
}

/** Makes a damaged game live again. Returns false, and changes nothing, if the game has changed since it was read. */
export async function markReinstated(
  transaction: Transaction,
  { id, version, clock, location }: GameVersion & Pick<Game, "clock" | "location">,
  now: Date,
): Promise<boolean> {
  const { count } = await transaction.game.updateMany({
    where: { id, version, status: "damaged" },
    data: {
      ...locationRow(location, true),
      status: "live",
      damagedAt: null,
      version: version + 1,
      clock: JSON.stringify(clock),
      // The clock's job and the computer's job each work out what is really due.
      clockDueAt: now,
      computerDueAt: now,
    },
  });
  return count > 0;
}

export function damagedGames(db: Database): Promise<{ id: string; guildId: string }[]> {
  return db.game.findMany({ where: { status: "damaged" }, select: { id: true, guildId: true } });
}

export async function damagedGameIds(db: Database, most: number): Promise<string[]> {
  const rows = await db.game.findMany({ where: { status: "damaged" }, select: { id: true }, take: most });
  return rows.map(({ id }) => id);
}

/** Cancels games that were set aside, without reading them. Their proposals are deleted, as those name people. */
async function cancelDamagedGames(transaction: Transaction, which: Prisma.GameWhereInput): Promise<void> {
  const where = { ...which, status: "damaged" } as const;
  await transaction.formerSeat.updateMany({ where: { game: where }, data: { mark: null } });
  await transaction.game.updateMany({
    where,
    data: { status: "cancelled", obstacle: null, proposals: JSON.stringify(NO_PROPOSALS), version: { increment: 1 } },
  });
}

/** Cancels the games that were set aside before that time, and those whose match a league has settled since. */
export function cancelExpiredDamagedGames(db: Database, damagedBefore: Date): Promise<void> {
  return cancelDamagedGames(db, {
    OR: [{ damagedAt: { lt: damagedBefore } }, { leagueMatch: { status: { in: ["done", "void"] } } }],
  });
}

/** Cancels the damaged games in which the person has a seat, or a proposal names them. */
export function cancelDamagedGamesOf(transaction: Transaction, person: Person): Promise<void> {
  const { discordId } = person;
  return cancelDamagedGames(transaction, {
    OR: [{ seats: { some: { player: { discordId } } } }, proposalsNaming(person)],
  });
}
