import type { Seat } from "../../../engine/basics/seat.js";
import type { Prisma, Seat as SeatColumns } from "../../../generated/sqlite/client.js";
import type { Database, Transaction } from "../../../store/database.js";
import type { AppContext } from "../../app-context.js";
import type { Game, SeatRecord } from "../../game.js";
import type { Person } from "../../people/players.js";
import { WriteConflict } from "../conflicts.js";
import type { NewSeatRow } from "./games.js";
import { setClause } from "./sql.js";

/** The `Seat` table: who is in each seat of a game, and what the seat keeps outside the game's state. */

/**
 * Writes to a seat and makes its earlier buttons stale. Throws `WriteConflict` if its step has changed since it was
 * loaded.
 */
export async function advanceSeatStep(
  transaction: Transaction,
  game: Game,
  { seat, step }: SeatRecord,
  change: { readonly actedAt?: number; readonly draft?: string; readonly force?: string },
): Promise<void> {
  const changes = setClause<SeatColumns>({ ...change, step: step + 1 });
  const count = await transaction.$executeRaw`
    UPDATE "Seat" ${changes} WHERE "gameId" = ${game.id} AND "index" = ${seat} AND "step" = ${step}`;
  if (count === 0) throw new WriteConflict();
}

/** Makes every seat's earlier buttons stale. */
export async function advanceAllSeatSteps(transaction: Transaction, gameId: string): Promise<void> {
  await transaction.seat.updateMany({ where: { gameId }, data: { step: { increment: 1 } } });
}

/** Puts a person or the computer in a seat, or with neither empties it. The seat's earlier buttons become stale. */
export async function saveOccupant(
  transaction: Transaction,
  gameId: string,
  seat: Seat,
  { playerId, computer }: Pick<NewSeatRow, "playerId" | "computer">,
): Promise<void> {
  await transaction.seat.updateMany({
    where: { gameId, index: seat },
    data: { playerId: playerId ?? null, computer: computer ?? null, isInvited: false, step: { increment: 1 } },
  });
}

/** Stores the typed command that the seat must send again to confirm it, or with null forgets that command. */
export async function saveCaution(db: Database, gameId: string, seat: Seat, cautioned: string | null): Promise<void> {
  await db.seat.updateMany({ where: { gameId, index: seat }, data: { cautioned } });
}

/** Writes each queue that differs between the two versions of the game. */
export async function storeQueues(transaction: Transaction, before: Game, after: Game): Promise<void> {
  for (const { seat, queue } of after.seatRecords) {
    if (queue === before.seatRecords[seat]?.queue) continue;
    await transaction.seat.updateMany({
      where: { gameId: after.id, index: seat },
      data: { queue: JSON.stringify(queue) },
    });
  }
}

/** Returns the Discord ids of a game's players, without loading the game. */
export async function discordIdsSeatedIn({ db }: AppContext, gameId: string): Promise<string[]> {
  const seats = await db.seat.findMany({
    where: { gameId, isInvited: false },
    orderBy: { index: "asc" },
    select: { player: { select: { discordId: true } } },
  });
  return seats.flatMap(({ player }) => player?.discordId ?? []);
}

function liveSeatsOf({ discordId }: Person): Prisma.SeatWhereInput {
  return { player: { discordId }, isInvited: false, game: { status: "live" } };
}

export function countLiveGames({ db }: { readonly db: Transaction }, person: Person): Promise<number> {
  return db.seat.count({ where: liveSeatsOf(person) });
}

export async function liveGameIdsOf(db: Database, person: Person): Promise<string[]> {
  const seats = await db.seat.findMany({ where: liveSeatsOf(person), select: { gameId: true } });
  return seats.map(({ gameId }) => gameId);
}

/** Returns the live games in which the player has a seat or an invitation. */
export async function liveGamesOfPlayer(db: Database, playerId: number): Promise<{ id: string; guildId: string }[]> {
  const seats = await db.seat.findMany({
    where: { playerId, game: { status: "live" } },
    select: { game: { select: { id: true, guildId: true } } },
  });
  return seats.map(({ game }) => game);
}

/** Removes the person's own text from their seats in live games. */
export async function clearLiveDrafts(db: Database, person: Person): Promise<void> {
  await db.seat.updateMany({ where: liveSeatsOf(person), data: { draft: null, cautioned: null } });
}

/** Removes the person's own text from all their seats, and ends their invitations. */
export async function clearSeatsOf(transaction: Transaction, { discordId }: Person): Promise<void> {
  await transaction.seat.updateMany({
    where: { player: { discordId } },
    data: { isInvited: false, draft: null, cautioned: null },
  });
}

/** Nobody can end a game in a server that has removed the bot, so such a game is not counted. */
const ENDABLE: Prisma.GameWhereInput = { status: "live", OR: [{ obstacle: null }, { obstacle: { not: "removed" } }] };

/** Counts the games outside leagues in which the person has taken a seat. */
function countFriendlies(db: Transaction, { discordId }: Person, game: Prisma.GameWhereInput): Promise<number> {
  return db.seat.count({ where: { player: { discordId }, isInvited: false, game: { ...game, fixture: null } } });
}

export function countLiveFriendlies(db: Transaction, person: Person): Promise<number> {
  return countFriendlies(db, person, ENDABLE);
}

export function countLiveComputerGames(db: Transaction, person: Person): Promise<number> {
  return countFriendlies(db, person, { ...ENDABLE, seats: { some: { computer: { not: null } } } });
}

/** Counts the games outside leagues that began after `since`, in which the person has a seat or has left one. */
export async function countFriendliesSince(db: Transaction, person: Person, since: Date): Promise<number> {
  const game = { createdAt: { gt: since }, fixture: null };
  const left = await db.formerSeat.count({ where: { player: { discordId: person.discordId }, game } });
  return left + (await countFriendlies(db, person, game));
}
