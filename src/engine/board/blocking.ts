import { type BoardMap, type Ground, groundAt } from "./map.js";
import { perMap, rememberedSight } from "./map-tables.js";
import type { Passability } from "./paths.js";
import { isLineClear } from "./sight-lines.js";
import { type Square, tableOfSquares } from "./square.js";

/**
 * The blocking grounds of the games whose only terrain is what blocks both moves and sight (GS-G4, MA-T1, TMM-G2,
 * TMM-GRID-4).
 */

const BLOCKING: readonly Ground[] = ["building", "tower"];

export const BLOCKING_EFFECTS: Partial<Record<Ground, string>> = Object.fromEntries(
  BLOCKING.map((ground) => [ground, "blocks moves, sight"]),
);

/** Whether each square blocks, indexed by square. */
const blocksOn = perMap((map: BoardMap) => tableOfSquares(map, false, (at) => BLOCKING.includes(groundAt(map, at))));

export function isBlocking(map: BoardMap, at: Square): boolean {
  return blocksOn(map)[at] === true;
}

/** The steps of a mover that goes round blocking terrain and these other squares. */
export function stepsRound(map: BoardMap, obstacles: readonly Square[]): (from: Square, to: Square) => Passability {
  const blocks = blocksOn(map);
  return (_, to) => (blocks[to] || obstacles.some((at) => at === to) ? "blocked" : "free");
}

export const canSee = rememberedSight((map, from, to) => isLineClear(from, to, (at) => isBlocking(map, at)));
