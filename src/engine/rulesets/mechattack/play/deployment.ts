import { isBlocking } from "../../../board/blocking.js";
import type { Square } from "../../../board/square.js";
import type { Seat } from "../../../seat.js";
import { takeTag } from "../../../setup/mustering.js";
import { edgeRows, forward, homeSquare, roomNear } from "../../../setup/placing.js";
import { sideOf } from "../../../views.js";
import type { Design } from "../forces/design.js";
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
  const front = homeSquare(map, seat, mission.deploymentRows - 1);
  const at = roomNear(startingSquares(state, seat), sideOf(state, seat).plan, front);
  const fighter = fighterOf(design, takeTag(state.sides, seat, design.name));
  return { ...fighter, ...REFRESHED, seat, at, facing: forward(seat), lost: [] };
}
