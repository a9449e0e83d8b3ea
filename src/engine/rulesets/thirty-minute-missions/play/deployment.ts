import { isBlocking } from "../../../board/blocking.js";
import type { Square } from "../../../board/square.js";
import type { Seat } from "../../../seat.js";
import { takeTag } from "../../../setup/mustering.js";
import { edgeRows, homeSquare, roomNear } from "../../../setup/placing.js";
import { sideOf } from "../../../views.js";
import { DEPLOYMENT_ROWS } from "../data/figures.js";
import type { Design } from "../forces/design.js";
import type { State, Unit } from "../state.js";
import { newUnit } from "../unit.js";
import type { Position } from "../view.js";

/** Where a side may start, whoever stands there now (TMM-G2). */
export function startingSquares(position: Position, seat: Seat): Square[] {
  const { map } = position.scenario;
  return edgeRows(map, seat, DEPLOYMENT_ROWS).filter((at) => !isBlocking(map, at));
}

/** A new unit for a plan, on the square that Sortie suggests. */
export function enlist(state: State, design: Design, seat: Seat): Unit {
  const front = homeSquare(state.scenario.map, seat, DEPLOYMENT_ROWS - 1);
  const at = roomNear(startingSquares(state, seat), sideOf(state, seat).plan, front);
  return newUnit(design, { kind: "mecha", tag: takeTag(state.sides, seat, design.name), seat, at });
}
