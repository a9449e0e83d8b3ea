import { columnOf, neighbours, rowOf, type Size, type Square, square } from "./square.js";

/** Whether a mover can take one step, and whether it can go on afterwards. */
export type Step = "blocked" | "free" | "last";

export interface Arrival {
  readonly at: Square;
  /** The distance travelled, in squares. */
  readonly length: number;
  readonly previous?: Arrival;
}

/** Sums of √2 are inexact, so lengths this close count as equal. */
export const ROUNDING = 1e-9;

/**
 * The shortest way to every square within the limit, from the nearest of the starts.
 * A diagonal costs its true length, and cannot squeeze between two blocked squares.
 */
export function explore(
  size: Size,
  starts: readonly Square[],
  limit: number,
  step: (from: Square, to: Square) => Step,
): Map<Square, Arrival> {
  const queue: Arrival[] = starts.map((at) => ({ at, length: 0 }));
  const arrivals = new Map(queue.map((arrival) => [arrival.at, arrival]));
  // Kept apart because the shortest way in may have to stop there, while a longer one can go on.
  const departures = new Map(arrivals);

  for (const here of queue) {
    if (departures.get(here.at) !== here) continue;
    for (const at of neighbours(size, here.at)) {
      const isDiagonal = columnOf(at) !== columnOf(here.at) && rowOf(at) !== rowOf(here.at);
      const length = here.length + (isDiagonal ? Math.SQRT2 : 1);
      if (length > limit + ROUNDING || !isShorter(length, departures.get(at))) continue;
      const kind = step(here.at, at);
      if (kind === "blocked" || (isDiagonal && isSqueeze(here.at, at, step))) continue;
      const arrival = { at, length, previous: here };
      if (isShorter(length, arrivals.get(at))) arrivals.set(at, arrival);
      if (kind === "free") {
        departures.set(at, arrival);
        queue.push(arrival);
      }
    }
  }
  return arrivals;
}

function isShorter(length: number, known: Arrival | undefined): boolean {
  return known === undefined || length < known.length - ROUNDING;
}

function isSqueeze(from: Square, to: Square, step: (from: Square, to: Square) => Step): boolean {
  return (
    step(from, square(columnOf(from), rowOf(to))) === "blocked" &&
    step(from, square(columnOf(to), rowOf(from))) === "blocked"
  );
}

/** Every square of the way, from its start. */
export function pathTo(arrival: Arrival): Square[] {
  return arrival.previous ? [...pathTo(arrival.previous), arrival.at] : [arrival.at];
}
