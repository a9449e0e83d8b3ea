import { z } from "zod";

/** A place at the table, counted from 0. State belongs to seats; people sit in them. */
export type Seat = number;
export const seatSchema = z.int().nonnegative();

/** The side that the rules run in a co-op game. It comes after every seat that a player can have. */
export const ENEMY: Seat = 6;

const SIDE_NAMES = ["Red", "Blue", "Green", "Gold", "Violet", "White", "Enemy"] as const;

export function sideName(seat: Seat): string {
  return SIDE_NAMES[seat] ?? `Side ${seat + 1}`;
}
