import type { Seat } from "../../../basics/seat.js";
import { seatsFrom } from "../../../skirmish/set-up/force-selection.js";
import { sideOf } from "../../../skirmish/views.js";
import type { State } from "../state.js";
import { areFriends } from "../teams.js";

/**
 * What Ambush and Boobytrap share. Every opponent with any hand card is put the same question, whatever the card,
 * so that a pause never tells the table what is held (ME-ASYNC-12).
 */

export const PASS = { value: "pass", label: "Let it pass" };

/** In turn order after the active player (ME-ASYNC-13). */
export function opponentsWithCards(state: State, active: Seat): Seat[] {
  return seatsFrom(active, state.sides.length).filter(
    (seat) => !areFriends(state, active, seat) && sideOf(state, seat).hand.length > 0,
  );
}
