import type { Seat } from "../../engine/basics/seat.js";
import { HOUR } from "../../time/durations.js";
import type { AppContext } from "../app-context.js";
import type { Caller, Game, SeatRecord } from "../game.js";
import { saveCaution } from "../storage/tables/seats.js";

/**
 * How long a caution can be confirmed for. A turn can last days, and somebody who thought better of conceding must be
 * asked again.
 */
const CONFIRMABLE_FOR_MS = HOUR / 4;

/**
 * Returns whether the seat has just sent the same command, which confirms it, and otherwise remembers the command.
 * `command` includes the seat's step, so that it lapses as play goes on.
 */
export async function isRepeated(
  { db, now }: AppContext,
  game: Game,
  seatRecord: SeatRecord,
  { interactionId }: Caller,
  command: readonly (string | number)[],
): Promise<boolean> {
  const words = command.join(" ");
  const time = now().getTime();
  const [firstId, firstTime, ...firstWords] = seatRecord.cautioned?.split(" ") ?? [];
  // A second delivery of the same interaction is no confirmation.
  if (firstWords.join(" ") === words && time - Number(firstTime) < CONFIRMABLE_FOR_MS) return firstId !== interactionId;
  const cautioned = `${interactionId} ${time} ${words}`;
  await saveCaution(db, game.id, seatRecord.seat, cautioned);
  return false;
}

/** Forgets the command that waits for confirmation, when the player backs out. */
export async function forgetCaution({ db }: AppContext, gameId: string, seat: Seat): Promise<void> {
  await saveCaution(db, gameId, seat, null);
}
