import { present, range } from "../../../basics/lists.js";
import { memoisedWeakly } from "../../../basics/memo.js";
import { columnOf, rowOf, type Size, type Square, square } from "../../../board/square.js";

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
