import { highToLow } from "../../basics/lists.js";
import { type Seat, sideName } from "../../basics/seat.js";
import type { Outcome } from "../../core/ruleset.js";
import type { BattleTable } from "../battle.js";
import type { BattleView } from "../battle-view.js";
import { type Scored, totalScores } from "../score.js";

/** The seats that have any of these units. */
export function seatsStanding(units: readonly { readonly seat: Seat }[]): Seat[] {
  return [...new Set(units.map(({ seat }) => seat))];
}

/** The result if at most one side has any of these units. `reasons` are for one side left, and for none. */
export function outcomeOfWipeOut(
  units: readonly { readonly seat: Seat }[],
  [oneLeft, noneLeft]: readonly [string, string] = ["Only one side has units left.", "No units are left."],
): Outcome | undefined {
  const winners = seatsStanding(units);
  return winners.length > 1 ? undefined : { winners, reason: winners.length > 0 ? oneLeft : noneLeft };
}

/** The result of a game that is decided on points after its last round. */
export function outcomeOnScore(battle: Pick<BattleView, "round"> & Scored): Outcome {
  const scores = totalScores(battle);
  const winners = soleLeader(scores);
  const [winner] = winners;
  const figures = highToLow(scores).join(" to ");
  const verdict = winner === undefined ? "the sides are level" : `${sideName(winner)} leads`;
  return { winners, reason: `Round ${battle.round} was the last, and ${verdict} on points, ${figures}.` };
}

/** Ends the game if at most one side has units on the board. It serves as a referee's `carryOn`. */
export function endIfWipedOut({ state }: BattleTable): void {
  state.ending ??= outcomeOfWipeOut(state.units);
}

/** Who would win now, in a game that is decided on points. A side with no units left has lost whatever its points. */
export function leadersOnScore(battle: Pick<BattleView, "units"> & Scored): Seat[] {
  const standing = seatsStanding(battle.units);
  return standing.length < 2 ? standing : soleLeader(totalScores(battle));
}

/** The seat with the highest score, or none if that is shared. */
export function soleLeader(scores: readonly number[]): Seat[] {
  const leaders = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
  return leaders.length === 1 ? leaders : [];
}
