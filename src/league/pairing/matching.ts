import blossom from "edmonds-blossom-fixed";
import { range, sum } from "../../engine/basics/lists.js";

/** A player to be paired. A field is a list of them, from first place down. */
export interface Contender {
  readonly id: number;
  readonly points: number;
  readonly met: ReadonlySet<number>;
  readonly byes: number;
  /** For each match so far, oldest first: 1 as the first player, and −1 as the second. */
  readonly sides: readonly number[];
}

/** A pairing with no second player is a bye. */
export interface Pairing {
  readonly firstId: number;
  readonly secondId?: number;
}

export type VertexPair = readonly [number, number];

type Edge = [low: number, high: number, weight: number];

/** Returns an edge for every pair of vertices for which `weight` returns a number. */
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

/** Returns the heaviest of the matchings with most pairs. Its running time grows with the vertices times the edges. */
export function heaviestPairs(edges: Edge[]): VertexPair[] {
  return blossom(edges, true).flatMap((high, low): VertexPair[] => (high > low ? [[low, high]] : []));
}

/** Returns more than 0 for a player who is due the second side, and less than 0 for one who is due the first. */
export function sideImbalance({ sides }: Pick<Contender, "sides">): number {
  return 2 * sum(sides) + (sides.at(-1) ?? 0);
}

/** Gives the first side to the player who has had it less often, or less lately. `isHigherFirst` breaks a tie. */
export function withSides(
  higher: Pick<Contender, "id" | "sides">,
  lower: Pick<Contender, "id" | "sides">,
  isHigherFirst: boolean,
): Pairing {
  const gap = sideImbalance(lower) - sideImbalance(higher);
  const [first, second] = gap > 0 || (gap === 0 && isHigherFirst) ? [higher, lower] : [lower, higher];
  return { firstId: first.id, secondId: second.id };
}
