import type { Seat } from "../basics/seat.js";
import type { Outcome } from "./ruleset.js";

/** 1 for a win, 0 for a draw and −1 for a loss. */
export function resultFor(seat: Seat, { winners, isDefeat }: Outcome): 1 | 0 | -1 {
  if (winners.includes(seat)) return 1;
  return winners.length > 0 || isDefeat ? -1 : 0;
}
