import type { Seat } from "../../../basics/seat.js";
import { isBlocking } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Square } from "../../../board/square.js";
import { takeTag } from "../../../skirmish/set-up/force-selection.js";
import { edgeRows, homeSquare } from "../../../skirmish/set-up/placing.js";
import { firstMoveOver, shelteredStart } from "../../../skirmish/set-up/shelter.js";
import { sideOf } from "../../../skirmish/views.js";
import { DEPLOYMENT_ROWS, MOVE } from "../data/figures.js";
import type { Design } from "../forces/design.js";
import type { State, Unit } from "../state.js";
import { newUnit } from "../unit.js";
import type { Position } from "../view.js";

/** GS-G4. */
export function startingSquares(position: Position, seat: Seat): Square[] {
  const { map } = position.scenario;
  return edgeRows(map, seat, DEPLOYMENT_ROWS).filter((at) => !isBlocking(map, at));
}

/** A new unit for a plan, on the square that Sortie suggests. */
export function enlist(state: State, design: Design, seat: Seat): Unit {
  const { map, armoury } = state.scenario;
  const at = shelteredStart({
    zone: startingSquares(state, seat),
    friends: sideOf(state, seat).plan.map((friend) => friend.at),
    ideal: homeSquare(map, seat, DEPLOYMENT_ROWS - 1),
    enemy: firstMoveOver(map, startingSquares(state, 1 - seat), (MOVE.basic + MOVE.burn) / INCHES_PER_SQUARE),
  });
  return newUnit(design, armoury, {
    tag: takeTag(state.sides, seat, design.givenName ?? design.suit.callSign ?? design.suit.name),
    seat,
    at,
  });
}
