import type { Seat } from "../../../basics/seat.js";
import { isBlocking } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Square } from "../../../board/square.js";
import { takeTag } from "../../../skirmish/set-up/force-selection.js";
import { edgeRows, forward, homeSquare } from "../../../skirmish/set-up/placing.js";
import { firstMoveOver, shelteredStart } from "../../../skirmish/set-up/shelter.js";
import { sideOf } from "../../../skirmish/views.js";
import type { Design } from "../forces/design.js";
import { FASTEST_INCHES } from "../movement/ways.js";
import type { State, Unit } from "../state.js";
import { fighterOf, REFRESHED } from "../unit.js";
import type { Position } from "../view.js";

/** MA-T1. */
export function startingSquares({ scenario: { map, mission } }: Position, seat: Seat): Square[] {
  return edgeRows(map, seat, mission.deploymentRows).filter((at) => !isBlocking(map, at));
}

/** A new unit for a plan, on the square that Sortie suggests. */
export function enlist(state: State, design: Design, seat: Seat): Unit {
  const { map, mission } = state.scenario;
  const onFoot = firstMoveOver(map, startingSquares(state, 1 - seat), FASTEST_INCHES / INCHES_PER_SQUARE);
  const at = shelteredStart({
    zone: startingSquares(state, seat),
    friends: sideOf(state, seat).plan.map((friend) => friend.at),
    ideal: homeSquare(map, seat, mission.deploymentRows - 1),
    // Infantry go as far as anything, and jump over whatever is in the way (MA-I6).
    enemy: {
      ...onFoot,
      isOpen: () => true,
      isInSight: (at, lookout) => onFoot.isOpen(lookout) && onFoot.isInSight(at, lookout),
    },
  });
  const fighter = fighterOf(design, takeTag(state.sides, seat, design.name));
  return { ...fighter, ...REFRESHED, seat, at, facing: forward(seat), lost: [] };
}
