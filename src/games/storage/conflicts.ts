import { Refusal } from "../../engine/basics/refusal.js";
import type { Transaction } from "../../store/database.js";
import { isDeadlock } from "../../store/transient-errors.js";
import type { Game, SeatRecord } from "../game.js";

/** Somebody else wrote between a load and its commit. */
export class WriteConflict extends Error {}

const MOST_TRIES = 8;

/** Runs a load, a decision and a commit again until nobody else has written in between. */
export async function retryOnConflict<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof WriteConflict || isDeadlock(error))) throw error;
    }
  }
  throw new Refusal("The game kept changing while I worked on that. Nothing was done: please try again.");
}

/** Writes to a seat, provided that it is as it was loaded, and makes its earlier buttons stale. */
export async function advanceSeatStep(
  transaction: Transaction,
  game: Game,
  { seat, step }: SeatRecord,
  change: { readonly actedAt?: number; readonly draft?: string; readonly force?: string },
): Promise<void> {
  const { count } = await transaction.seat.updateMany({
    where: { gameId: game.id, index: seat, step },
    data: { ...change, step: step + 1 },
  });
  if (count === 0) throw new WriteConflict();
}
