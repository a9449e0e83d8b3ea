import { memoised } from "../memo.js";
import { allSquares, columnOf, neighbours, rowOf, type Size, type Square, square } from "./square.js";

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

/** A step from a square to one of its neighbours. */
interface Stride {
  readonly to: Square;
  readonly length: number;
  /** For a diagonal, the two squares that it passes between. */
  readonly flanks?: readonly [Square, Square];
}

function stride(from: Square, to: Square): Stride {
  if (columnOf(from) === columnOf(to) || rowOf(from) === rowOf(to)) return { to, length: 1, flanks: undefined };
  return { to, length: Math.SQRT2, flanks: [square(columnOf(from), rowOf(to)), square(columnOf(to), rowOf(from))] };
}

/** By square. Boards come in few sizes. */
const stridesOn = memoised(
  (size: Size) => {
    const strides = new Array<readonly Stride[]>(square(0, size.rows)).fill([]);
    for (const from of allSquares(size)) strides[from] = neighbours(size, from).map((to) => stride(from, to));
    return strides;
  },
  ({ columns, rows }) => square(columns, rows),
);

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
  const strides = stridesOn(size);
  const queue: Arrival[] = starts.map((at) => ({ at, length: 0, previous: undefined }));
  const arrivals = new Map<Square, Arrival>();
  // Kept apart because the shortest way in may have to stop there, while a longer one can go on.
  const shortestIn = new Array<number>(strides.length).fill(Number.POSITIVE_INFINITY);
  const shortestOn = shortestIn.slice();
  for (const start of queue) {
    arrivals.set(start.at, start);
    shortestIn[start.at] = 0;
    shortestOn[start.at] = 0;
  }

  for (const here of queue) {
    if (shortestOn[here.at] !== here.length || here.length + 1 > limit + ROUNDING) continue;
    for (const { to: at, length: more, flanks } of strides[here.at] ?? []) {
      const length = here.length + more;
      if (length > limit + ROUNDING || !isShorter(length, shortestOn[at])) continue;
      const kind = step(here.at, at);
      if (kind === "blocked") continue;
      if (flanks && step(here.at, flanks[0]) === "blocked" && step(here.at, flanks[1]) === "blocked") continue;
      const arrival = { at, length, previous: here };
      if (isShorter(length, shortestIn[at])) {
        shortestIn[at] = length;
        arrivals.set(at, arrival);
      }
      if (kind === "free") {
        shortestOn[at] = length;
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

function isShorter(length: number, known = Number.POSITIVE_INFINITY): boolean {
  return length < known - ROUNDING;
}

/** Every square of the way, from its start. */
export function pathTo(arrival: Arrival): Square[] {
  const path: Square[] = [];
  for (let each: Arrival | undefined = arrival; each; each = each.previous) path.push(each.at);
  return path.reverse();
}
