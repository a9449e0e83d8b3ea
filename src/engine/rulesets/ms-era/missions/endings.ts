import { unitsOf } from "../../../pieces.js";
import type { Seat } from "../../../seat.js";
import { sideOf } from "../../../views.js";
import type { Role } from "../data/missions.js";
import { HALF_COST } from "../forces/design.js";
import type { Ending, State } from "../state.js";
import { roleOf, teamsOf } from "../teams.js";
import type { View } from "../view.js";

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

/** ME-WIN-2. */
export function oneSideLeft(state: State): Ending | undefined {
  const standing = teamsOf(state).filter((team) => team.some((seat) => isInPlay(state, seat)));
  if (standing.length > 1) return undefined;
  return { reason: state.units.length > 0 ? "Only one side has units left." : "No units are left." };
}

export function hasUnitsOnBoard(state: State, role: Role): boolean {
  return state.units.some(({ seat }) => roleOf(state, seat) === role);
}

/** ME-COOP-11. */
export function playersBeaten(state: State): Ending | undefined {
  if (state.sides.some((_, seat) => isInPlay(state, seat))) return undefined;
  return { reason: "The players have no units left.", isDefeat: true };
}

export function areAllFlipped({ blips }: State): boolean {
  return blips.every(({ isFaceUp }) => isFaceUp);
}
