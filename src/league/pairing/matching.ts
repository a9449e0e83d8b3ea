import blossom from "edmonds-blossom-fixed";
import { range, sum } from "../../engine/basics/lists.js";

/** Somebody to be paired. A field is listed from first place down. */
export interface Contender {
  readonly id: number;
  readonly points: number;
  readonly met: ReadonlySet<number>;
  readonly byes: number;
  /** For each match so far, oldest first: 1 as the first player, and −1 as the second. */
  readonly sides: readonly number[];
}

/** With no second player, it is a bye. */
export interface Pairing {
  readonly firstId: number;
  readonly secondId?: number;
}

export type VertexPair = readonly [number, number];

type Edge = [low: number, high: number, weight: number];

/** Every allowed pair of so many vertices. A pair with no weight is not allowed. */
export function edgesAmong(vertices: number, weight: (low: number, high: number) => number | undefined): Edge[] {
  const edges: Edge[] = [];
  for (const low of range(0, vertices - 2)) {
    for (const high of range(low + 1, vertices - 1)) {
      const each = weight(low, high);
      if (each !== undefined) edges.push([low, high, each]);
    }
  }
  return edges;
}

/** As many pairs as there can be, and of those, the heaviest. Its time grows with the vertices times the edges. */
export function heaviestPairs(edges: Edge[]): VertexPair[] {
  return blossom(edges, true).flatMap((high, low): VertexPair[] => (high > low ? [[low, high]] : []));
}

/** Above 0 for somebody who is owed the second side, and below 0 for the first. */
export function sideImbalance({ sides }: Pick<Contender, "sides">): number {
  return 2 * sum(sides) + (sides.at(-1) ?? 0);
}

/** Whoever has been first less often, or less lately, is first now. Otherwise `isHigherFirst` says. */
export function withSides(
  higher: Pick<Contender, "id" | "sides">,
  lower: Pick<Contender, "id" | "sides">,
  isHigherFirst: boolean,
): Pairing {
  const gap = sideImbalance(lower) - sideImbalance(higher);
  const [first, second] = gap > 0 || (gap === 0 && isHigherFirst) ? [higher, lower] : [lower, higher];
  return { firstId: first.id, secondId: second.id };
}
