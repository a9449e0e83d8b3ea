import type { Square } from "../../../board/square.js";
import type { Seat } from "../../../seat.js";
import { edgeRows } from "../../../setup/placing.js";
import { DEPLOYMENT_ROWS } from "../data/figures.js";
import { isBlocking } from "../movement/terrain.js";
import type { Position } from "../view.js";

/** Where a side may start, whoever stands there now (TMM-G2). */
export function startingSquares(position: Position, seat: Seat): Square[] {
  const { map } = position.scenario;
  return edgeRows(map, seat, DEPLOYMENT_ROWS).filter((at) => !isBlocking(position, at));
}
