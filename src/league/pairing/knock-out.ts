import { chunks } from "../../engine/basics/lists.js";
import { type Contender, type Pairing, withSides } from "./matching.js";

export const CUTS = [2, 4, 8, 16, 32] as const;

/** Seeds from 0, in the order that keeps the best apart for longest: 0, 3, 1, 2. */
export function bracket(size: number): number[] {
  return size === 1 ? [0] : bracket(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** The largest knock-out, up to the one asked for, that so many players fill. */
export function cutFor(asked: number, players: number): number | undefined {
  return CUTS.findLast((cut) => cut <= Math.min(asked, players));
}

/** Neighbours meet. An empty place is somebody who has dropped out, and gives a bye. */
export function pairKnockOut(places: readonly (Contender | undefined)[]): Pairing[] {
  return chunks(places, 2).flatMap(([a, b]): Pairing[] => {
    if (a && b) return [withSides(a, b, true)];
    const only = a ?? b;
    return only ? [{ firstId: only.id }] : [];
  });
}
