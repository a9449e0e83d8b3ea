import type { Seat } from "../../basics/seat.js";
import { isBlocking } from "../../board/blocking.js";
import type { Facing } from "../../board/facing.js";
import type { BoardMap } from "../../board/map.js";
import { rowOf, type Size, type Square, square } from "../../board/square.js";
import { type Battle, type BattleUnit, sideOf } from "../battle.js";
import { takeTag } from "../units.js";
import { firstMoveOver, type StartRequest, shelteredStart } from "./shelter.js";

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

/** Red starts from the bottom edge, and Blue from the top. `depth` counts rows in from that edge, from 0. */
export function homeSquare({ columns, rows }: Size, seat: Seat, depth = 0): Square {
  return square(Math.floor((columns - seat) / 2), seat === 0 ? rows - 1 - depth : depth);
}

/** Away from the side's own edge. */
export function forward(seat: Seat): Facing {
  return seat === 0 ? "N" : "S";
}

/** The squares of so many rows at a side's own edge. */
export function edgeRows(size: Size, seat: Seat, rows: number): Square[] {
  const edge = rowOf(homeSquare(size, seat));
  const squares: Square[] = [];
  for (let row = Math.max(0, edge - rows + 1); row < Math.min(size.rows, edge + rows); row++) {
    for (let column = 0; column < size.columns; column++) squares.push(square(column, row));
  }
  return squares;
}
