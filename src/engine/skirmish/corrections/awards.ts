import type { Seat } from "../../basics/seat.js";
import type { BattleTable } from "../battle.js";
import type { Scored } from "../score.js";
import { addScore, totalScore } from "../score.js";
import type { Figure } from "./aspects.js";

export const HIGHEST_SCORE = 9999;

/** A side's score, which a referee changes by adding an entry to it. */
export function correctableScore(name: string, battle: Scored, seat: Seat): Figure<BattleTable> {
  const now = totalScore(battle, seat);
  return {
    name,
    now,
    least: 0,
    most: HIGHEST_SCORE,
    set: (score) => (table) => addScore(table, seat, { kind: "referee", amount: score - now, reason: "Referee" }),
  };
}
