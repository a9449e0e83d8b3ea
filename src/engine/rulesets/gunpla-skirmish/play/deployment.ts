import type { Square } from "../../../board/square.js";
import type { Seat } from "../../../seat.js";
import { edgeRows } from "../../../setup/placing.js";
import { DEPLOYMENT_ROWS } from "../data/figures.js";
import { isBlocking } from "../movement/terrain.js";
import type { Position } from "../view.js";

/** GS-G4. */
export function startingSquares(position: Position, seat: Seat): Square[] {
  const { map } = position.scenario;
  return edgeRows(map, seat, DEPLOYMENT_ROWS).filter((at) => !isBlocking(position, at));
}
