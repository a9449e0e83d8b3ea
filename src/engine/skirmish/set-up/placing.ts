import { best, present, range } from "../../basics/lists.js";
import { memoisedWeakly } from "../../basics/memo.js";
import type { Seat } from "../../basics/seat.js";
import type { Facing } from "../../board/facing.js";
import { columnOf, distance, rowOf, type Size, type Square, square } from "../../board/square.js";
import type { Named } from "../../text/piece-names.js";
import { tagged } from "../units.js";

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

/** The free square nearest the ideal, leaving a gap between units while there is room. */
export function spacedSquare(zone: readonly Square[], taken: readonly Square[], ideal: Square): Square | undefined {
  const crowding = (at: Square): number => (taken.some((other) => distance(at, other) < 2) ? 100 : 0);
  return best(
    zone.filter((at) => !taken.includes(at)),
    (at) => -distance(at, ideal) - crowding(at),
  );
}

/** Moves a unit within a plan. Taking a friend's square swaps the two. */
export function placeInPlan<Unit extends Named & { at: Square }>(plan: readonly Unit[], tag: string, at: Square): void {
  const unit = tagged(plan, tag);
  const displaced = plan.find((other) => other.at === at);
  if (displaced) displaced.at = unit.at;
  unit.at = at;
}

/** The squares round the edge of the board, clockwise from the middle of the bottom row. */
export const rimOf = memoisedWeakly(({ columns, rows }: Size): readonly Square[] => {
  const fromCorner = [
    ...range(1, columns - 1).map((step) => square(columns - step, rows - 1)),
    ...range(1, rows - 1).map((step) => square(0, rows - step)),
    ...range(0, columns - 2).map((step) => square(step, 0)),
    ...range(0, rows - 2).map((step) => square(columns - 1, step)),
  ];
  const middle = Math.floor((columns - 1) / 2);
  return [...fromCorner.slice(middle), ...fromCorner.slice(0, middle)];
});

/** One of so many evenly spaced stretches of the rim. A third of the rim is left as gaps between them. */
export function stretchOfRim(size: Size, index: number, stretches: number): Square[] {
  const rim = rimOf(size);
  const middle = Math.round((index * rim.length) / stretches);
  const reach = Math.floor(rim.length / (3 * stretches));
  return range(middle - reach, middle + reach).map((place) => present(rim.at(place % rim.length), "a rim square"));
}

export function centreSquare({ columns, rows }: Size): Square {
  return square(Math.floor(columns / 2), Math.floor(rows / 2));
}

/** In squares, from the nearer of the top and bottom rows. */
export function distanceFromEnds({ rows }: Size, at: Square): number {
  return Math.min(rowOf(at), rows - 1 - rowOf(at));
}

export function distanceFromRim(size: Size, at: Square): number {
  return Math.min(distanceFromEnds(size, at), columnOf(at), size.columns - 1 - columnOf(at));
}
