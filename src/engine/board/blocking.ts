import { memoisedWeakly } from "../basics/memo.js";
import { type BoardMap, type Ground, groundAt } from "./map.js";
import { isLineClear } from "./sight-lines.js";
import { allSquares, type Square } from "./square.js";

/**
 * The blocking grounds of the games whose only terrain is what blocks both moves and sight (GS-G4, MA-T1, TMM-G2,
 * TMM-GRID-4).
 */

const BLOCKING: readonly Ground[] = ["building", "tower"];

export const BLOCKING_EFFECTS: Partial<Record<Ground, string>> = Object.fromEntries(
  BLOCKING.map((ground) => [ground, "blocks moves, sight"]),
);

export function isBlocking(map: BoardMap, at: Square): boolean {
  return BLOCKING.includes(groundAt(map, at));
}

export function canSee(map: BoardMap, from: Square, to: Square): boolean {
  return isLineClear(from, to, (at) => isBlocking(map, at));
}

export const openSquares = memoisedWeakly(
  (map: BoardMap): ReadonlySet<Square> => new Set(allSquares(map).filter((at) => !isBlocking(map, at))),
);
