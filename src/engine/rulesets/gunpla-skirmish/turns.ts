import { turnsBySide } from "../../skirmish/turns/by-side.js";
import { outcomeOfWipeOut, outcomeOnScore } from "../../skirmish/turns/endings.js";
import { explode } from "./combat/damage.js";
import { wearLocks } from "./combat/deadlock.js";
import type { GameTable, Position, State, Unit, View } from "./state.js";
import { newActivity, suitsOf } from "./unit.js";

/** GS-G7. A wreck is still on the board, but does not count. */
export function endIfNoSuitsLeft({ state }: GameTable): void {
  const inAction = state.units.filter(({ wreck }) => !wreck);
  state.ending ??= outcomeOfWipeOut(inAction, ["Only one side has suits in action.", "Every suit is out of action."]);
}

/** The wrecks that explode if the turn ends now. Only the second side's turn ends a round (GS-P13). */
export function meltdownsDue({ units, round, turn, first }: Position & Pick<View, "first">): Unit[] {
  if (turn.seat === first) return [];
  return units.filter(({ wreck }) => wreck?.kind === "meltdown" && wreck.lastRound <= round);
}

/** GS-G6. */
export const turns = turnsBySide<State>({
  beginTurn({ state }, seat) {
    for (const unit of suitsOf(state, seat)) unit.activity = newActivity();
  },
  // GS-P13, GS-C13.
  endRound(table) {
    for (const unit of meltdownsDue(table.state)) explode(table, unit);
    wearLocks(table);
    endIfNoSuitsLeft(table);
  },
  outcomeAfterLastRound: outcomeOnScore,
});
