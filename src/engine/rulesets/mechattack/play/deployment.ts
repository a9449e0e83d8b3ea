import type { Square } from "../../../board/square.js";
import type { Seat } from "../../../seat.js";
import { edgeRows } from "../../../setup/placing.js";
import { isBlocking } from "../movement/terrain.js";
import type { Scenario } from "../state.js";

/** MA-T1. */
export function startingSquares({ map, mission }: Scenario, seat: Seat): Square[] {
  return edgeRows(map, seat, mission.deploymentRows).filter((at) => !isBlocking(map, at));
}
