import type { Seat } from "../../basics/seat.js";
import { type Line, note } from "../../text/lines.js";
import { signed } from "../../text/words.js";
import type { BattleTable } from "../battle.js";
import type { Scored } from "../score.js";
import { addScore, totalScore } from "../score.js";
import { sideOf } from "../views.js";
import type { Figure } from "./aspects.js";

export const HIGHEST_SCORE = 9999;

/** For a side's itemised score. */
export function awardLines({ awarded }: { readonly awarded: number }): Line[] {
  return awarded === 0 ? [] : [note(`Referee (${signed(awarded)})`)];
}

/** A score that the rules work out, which a referee changes through the side's `awarded`. */
export function awardedScore(
  name: string,
  seat: Seat,
  now: number,
): Figure<{ readonly state: { readonly sides: readonly { awarded: number }[] } }> {
  return {
    name,
    now,
    least: 0,
    most: HIGHEST_SCORE,
    set: (score) => (table) => {
      sideOf(table.state, seat).awarded += score - now;
    },
  };
}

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
