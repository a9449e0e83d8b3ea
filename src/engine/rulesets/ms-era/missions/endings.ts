import type { Seat } from "../../../basics/seat.js";
import { unitsOf } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import type { Role } from "../data/missions.js";
import { HALF_COST } from "../forces/design.js";
import type { Side, State } from "../state.js";
import { roleOf } from "../teams.js";
import type { Position, View } from "../view.js";

/**
 * ME-WIN-3. A player with no units plays on if Backup could bring one. That depends on the size of the hand, never on
 * what is in it, or the game's ending would give the hand away.
 */
export function isInPlay(state: State, seat: Seat): boolean {
  const { hand, dearestLoss } = sideOf(state, seat);
  return unitsOf(state, seat).length > 0 || (hand.length > 0 && dearestLoss > HALF_COST);
}

/** The turn has come to a player only because of that. */
export function isLastChance(view: View): boolean {
  const { seat, backupBelow } = view.turn;
  return backupBelow > HALF_COST && sideOf(view, seat).handSize !== 0 && unitsOf(view, seat).length === 0;
}

export function hasUnitsOnBoard(position: Position, role: Role): boolean {
  return position.units.some(({ seat }) => roleOf(position, seat) === role);
}

/** Whether any of these sides has been paid for a deed of the mission's. `deed` is how its entry in the score ends. */
export function hasScored(sides: readonly Pick<Side, "credits">[], deed: string): boolean {
  return sides.some(({ credits }) => credits.some(({ reason }) => reason.endsWith(deed)));
}

export function areAllFlipped({ blips }: Position): boolean {
  return blips.every(({ isFaceUp }) => isFaceUp);
}
