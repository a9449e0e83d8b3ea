import { count } from "../text/words.js";
import { type BoardMap, type Ground, groundAt } from "./map.js";
import { waysOver } from "./paths.js";
import { allSquares, formatSquare, rowOf, type Square } from "./square.js";

/** What every game needs of a server's map. A mission may need more, and refuses a map that lacks it. */

interface Obstacle {
  /** The row to look at, counting from 0. */
  readonly row: number;
  readonly why: string;
}

/** The grounds on which the units of every game can stand. */
const LEVEL: readonly Ground[] = ["open", "road", "water"];
/** The grounds that stop movement in at least one game. */
const SOLID: readonly Ground[] = ["building", "tower"];

/** Enough room for every ready-made force, whether its game starts it on the edge row or in the home rows. */
const ROOM = { onEdge: 6, homeRows: 3, atHome: 12 };

function isPassable(map: BoardMap, at: Square): boolean {
  return !SOLID.includes(groundAt(map, at));
}

/** The squares of the edge row that any unit can start on. */
function levelEdge(map: BoardMap, edge: number): Square[] {
  return allSquares(map).filter((at) => rowOf(at) === edge && LEVEL.includes(groundAt(map, at)));
}

function homeSquares(map: BoardMap, edge: number): Square[] {
  return allSquares(map).filter((at) => Math.abs(rowOf(at) - edge) < ROOM.homeRows && isPassable(map, at));
}

function whyNoRoom(map: BoardMap, row: number): Obstacle[] {
  const side = row === 0 ? "top" : "bottom";
  const level = levelEdge(map, row).length;
  if (level < ROOM.onEdge) {
    const why = `units start on the ${side} row, which needs ${ROOM.onEdge} squares of open ground, road or water. Clear ${ROOM.onEdge - level} more.`;
    return [{ row, why }];
  }
  const missing = ROOM.atHome - homeSquares(map, row).length;
  const why = `the ${side} ${ROOM.homeRows} rows need ${ROOM.atHome} squares to start on. Clear ${count(missing, "more square")} of buildings and towers.`;
  return missing > 0 ? [{ row, why }] : [];
}

function reachableFrom(map: BoardMap, starts: readonly Square[]): Square[] {
  return [...waysOver(map, starts, (at) => isPassable(map, at)).keys()];
}

function whyNoWayAcross(map: BoardMap): Obstacle[] {
  const bottom = map.rows - 1;
  const fromTop = reachableFrom(map, levelEdge(map, 0));
  const furthest = Math.max(...fromTop.map(rowOf));
  if (furthest < bottom)
    return [
      { row: furthest + 1, why: "buildings and towers leave no way across from top to bottom. Open a gap here." },
    ];

  const crossing = reachableFrom(map, fromTop.filter((at) => rowOf(at) === bottom).slice(0, 1));
  const stranded = [...homeSquares(map, 0), ...homeSquares(map, bottom)].find((at) => !crossing.includes(at));
  if (stranded === undefined) return [];
  const why = `a unit could start on ${formatSquare(stranded)}, which is walled off from the rest. Open a gap, or fill it in.`;
  return [{ row: rowOf(stranded), why }];
}

export function whyUnplayable(map: BoardMap): Obstacle[] {
  const cramped = [...whyNoRoom(map, 0), ...whyNoRoom(map, map.rows - 1)];
  return cramped.length > 0 ? cramped : whyNoWayAcross(map);
}
