import { z } from "zod";

/** A place at the table, counted from 0. State belongs to seats; people sit in them. */
export type Seat = number;
export const seatSchema = z.int().nonnegative();

const SIDE_NAMES = ["Red", "Blue", "Green", "Gold", "Violet", "White"] as const;

export function sideName(seat: Seat): string {
  return SIDE_NAMES[seat] ?? `Side ${seat + 1}`;
}
