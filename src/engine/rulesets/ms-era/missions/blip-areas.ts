import { type BoardMap, type Ground, groundAt } from "../../../board/map.js";
import { waysOver } from "../../../board/paths.js";
import { allSquares, rowOf, type Square } from "../../../board/square.js";
import { distanceFromEnds, distanceFromRim } from "../movement/rim.js";
import type { BlipArea } from "./mission.js";

/** Where blips lie unless a mission says otherwise (ME-GRID-7). */
export const FIRM: readonly Ground[] = ["open", "road"];

export function squaresOf(map: BoardMap, grounds: readonly Ground[]): Square[] {
  return allSquares(map).filter((at) => grounds.includes(groundAt(map, at)));
}

/** Every square that towers do not wall off from these. */
export function reachableFrom(map: BoardMap, starts: readonly Square[]): Set<Square> {
  const isOpen = (at: Square): boolean => groundAt(map, at) !== "tower";
  return new Set(waysOver(map, starts.filter(isOpen), isOpen).keys());
}

export function clearOfEnds(map: BoardMap, margin: number, grounds = FIRM): Square[] {
  return squaresOf(map, grounds).filter((at) => distanceFromEnds(map, at) >= margin);
}

export function clearOfRim(map: BoardMap, margin: number, grounds = FIRM): Square[] {
  return squaresOf(map, grounds).filter((at) => distanceFromRim(map, at) >= margin);
}

/** Divides blips evenly between the halves of the board, to favour neither end. An odd one goes in the half `odd`. */
export function halved(
  map: BoardMap,
  squares: readonly Square[],
  blips: number,
  odd: "top" | "bottom" = "top",
): BlipArea[] {
  const above = odd === "top" ? Math.ceil(blips / 2) : Math.floor(blips / 2);
  return [
    { squares: squares.filter((at) => rowOf(at) < map.rows / 2), blips: above },
    { squares: squares.filter((at) => rowOf(at) >= map.rows / 2), blips: blips - above },
  ];
}
