import type { Seat } from "../../basics/seat.js";
import { isBlocking } from "../../board/blocking.js";
import type { BoardMap } from "../../board/map.js";
import type { Square } from "../../board/square.js";
import type { Battle, BattleUnit } from "../battle.js";
import { sideOf } from "../battle.js";
import { takeTag } from "../units.js";
import { edgeRows, homeSquare } from "./placing.js";
import type { StartRequest } from "./shelter.js";
import { firstMoveOver, shelteredStart } from "./shelter.js";

/** The open squares in so many rows at a side's own edge, whoever stands there now. */
export function edgeZone(map: BoardMap, seat: Seat, rows: number): Square[] {
  return edgeRows(map, seat, rows).filter((at) => !isBlocking(map, at));
}

/**
 * What `shelteredStart` needs in a game where two sides start at opposite edges. `enemyReach` is how many squares an enemy
 * can move and still shoot.
 */
export function edgeStart(battle: Battle, seat: Seat, rows: number, enemyReach: number): StartRequest {
  const { map } = battle.scenario;
  return {
    zone: edgeZone(map, seat, rows),
    friends: sideOf(battle, seat).plan.map(({ at }) => at),
    ideal: homeSquare(map, seat, rows - 1),
    enemy: firstMoveOver(map, edgeZone(map, 1 - seat, rows), enemyReach),
  };
}

/** Gives a new unit its tag, and the square at its side's edge that Sortie suggests. The figures are those of `edgeStart`. */
export function newUnitAtEdge(
  battle: Battle,
  seat: Seat,
  name: string,
  { rows, enemyReach }: { readonly rows: number; readonly enemyReach: number },
): BattleUnit {
  const at = shelteredStart(edgeStart(battle, seat, rows, enemyReach));
  return { tag: takeTag(battle.sides, seat, name), name, seat, at };
}
