import { createHmac } from "node:crypto";
import type { Seat } from "../../../engine/basics/seat.js";
import type { Transaction } from "../../../store/database.js";
import type { Game } from "../../game.js";
import type { Person } from "../../people/players.js";
import { playerIdOf } from "./people.js";

/**
 * Returns a hash that identifies a person in one game. It outlasts their erasure, or erasing would be a way into a
 * second seat.
 */
function markOf({ computerSeed }: Game, { discordId }: Person): string {
  return createHmac("sha256", computerSeed).update(`person ${discordId}`).digest("hex");
}

export async function recordFormerSeat(
  transaction: Transaction,
  game: Game,
  person: Person,
  seat: Seat,
): Promise<void> {
  const key = { gameId: game.id, mark: markOf(game, person) };
  await transaction.formerSeat.upsert({
    where: { gameId_mark: key },
    create: { ...key, playerId: await playerIdOf(transaction, person), seatIndex: seat },
    update: key,
  });
}

/** Returns the seat that the person has left. It works only in a live game, as `forgetMarks` runs when a game ends. */
export async function formerSeatOf(db: Transaction, game: Game, person: Person): Promise<Seat | undefined> {
  const key = { gameId: game.id, mark: markOf(game, person) };
  return (await db.formerSeat.findUnique({ where: { gameId_mark: key } }))?.seatIndex;
}

/** Deletes the hashes of a game's former players. A game that has ended has no secrets to guard. */
export async function forgetMarks(transaction: Transaction, gameId: string): Promise<void> {
  await transaction.formerSeat.updateMany({ where: { gameId }, data: { mark: null } });
}

/** Whether a person has ever left the seat to somebody else. */
export async function hasChangedHands(db: Transaction, gameId: string, seat: Seat): Promise<boolean> {
  return (await db.formerSeat.count({ where: { gameId, seatIndex: seat } })) > 0;
}
