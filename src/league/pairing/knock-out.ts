import { chunks } from "../../engine/basics/lists.js";
import { type Contender, type Pairing, withSides } from "./matching.js";

export const CUTS = [2, 4, 8, 16, 32] as const;

/** Returns the seeds, from 0, in the bracket order that keeps the best apart for longest: 0, 3, 1, 2. */
export function bracket(size: number): number[] {
  return size === 1 ? [0] : bracket(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** Returns the size of the largest knock-out that the players fill, up to the size that was asked for. */
export function cutFor(asked: number, players: number): number | undefined {
  return CUTS.findLast((cut) => cut <= Math.min(asked, players));
}

/** Pairs neighbouring places. An empty place is a player who has dropped out, and gives their neighbour a bye. */
export function pairKnockOut(places: readonly (Contender | undefined)[]): Pairing[] {
  return chunks(places, 2).flatMap(([a, b]): Pairing[] => {
    if (a && b) return [withSides(a, b, true)];
    const only = a ?? b;
    return only ? [{ firstId: only.id }] : [];
  });
}
