import { createHmac } from "node:crypto";
import type { Seat } from "../../../engine/basics/seat.js";
import type { Transaction } from "../../../store/database.js";
import type { Game } from "../../game.js";
import type { Person } from "../../people/players.js";
import { playerIdOf } from "./people.js";

/** Stands for a person in one game. It outlasts their erasure, or that would be a way into a second seat. */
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

/** Only for a live game. */
export async function formerSeatOf(db: Transaction, game: Game, person: Person): Promise<Seat | undefined> {
  const key = { gameId: game.id, mark: markOf(game, person) };
  return (await db.formerSeat.findUnique({ where: { gameId_mark: key } }))?.seatIndex;
}

/** Once a game has ended, it has no secrets to guard. */
export async function forgetMarks(transaction: Transaction, gameId: string): Promise<void> {
  await transaction.formerSeat.updateMany({ where: { gameId }, data: { mark: null } });
}

/** Whether a person has ever left the seat to somebody else. */
export async function hasChangedHands(db: Transaction, gameId: string, seat: Seat): Promise<boolean> {
  return (await db.formerSeat.count({ where: { gameId, seatIndex: seat } })) > 0;
}
