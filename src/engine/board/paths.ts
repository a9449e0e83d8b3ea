import { columnOf, rowOf, type Size, type Square, square } from "./square.js";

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

const STEPS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => ({ across, down, stride: across && down ? Math.SQRT2 : 1 })))
  .filter(({ across, down }) => across !== 0 || down !== 0);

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
  const arrivals = new Map<Square, Arrival>();
  // Kept apart because the shortest way in may have to stop there, while a longer one can go on.
  const departures = new Array<Arrival | undefined>(square(0, size.rows));
  for (const start of queue) {
    arrivals.set(start.at, start);
    departures[start.at] = start;
  }

  for (const here of queue) {
    if (departures[here.at] !== here || here.length + 1 > limit + ROUNDING) continue;
    for (const { across, down, stride } of STEPS) {
      const column = columnOf(here.at) + across;
      const row = rowOf(here.at) + down;
      if (column < 0 || column >= size.columns || row < 0 || row >= size.rows) continue;
      const at = square(column, row);
      const length = here.length + stride;
      if (length > limit + ROUNDING || !isShorter(length, departures[at])) continue;
      const kind = step(here.at, at);
      if (kind === "blocked" || (stride > 1 && isSqueeze(here.at, at, step))) continue;
      const arrival = { at, length, previous: here };
      if (isShorter(length, arrivals.get(at))) arrivals.set(at, arrival);
      if (kind === "free") {
        departures[at] = arrival;
        queue.push(arrival);
      }
    }
  }
  return arrivals;
}

/** The shortest way to every square within the limit, over ground that is either open or not. */
export function waysOver(
  size: Size,
  starts: readonly Square[],
  isOpen: (at: Square) => boolean,
  limit = Number.POSITIVE_INFINITY,
): Map<Square, Arrival> {
  return explore(size, starts, limit, (_, to) => (isOpen(to) ? "free" : "blocked"));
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
