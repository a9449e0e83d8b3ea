import { memoised } from "../basics/memo.js";
import { allSquares, columnOf, neighbours, rowOf, type Size, type Square, square } from "./square.js";

/** Whether a mover can take one step, and whether it can go on afterwards. */
export type Passability = "blocked" | "free" | "last";

export interface Arrival {
  readonly at: Square;
  /** The distance travelled, in squares. */
  readonly length: number;
  readonly previous?: Arrival;
}

/** Sums of √2 are inexact, so lengths this close count as equal. */
export const ROUNDING = 1e-9;

type StepRule = (from: Square, to: Square) => Passability;

/** Returns each square's neighbours, indexed by square. Boards come in few sizes, so the cache stays small. */
const neighboursOn = memoised(
  (size: Size) => {
    const table = new Array<readonly Square[]>(square(0, size.rows)).fill([]);
    for (const at of allSquares(size)) table[at] = neighbours(size, at);
    return table;
  },
  ({ columns, rows }) => square(columns, rows),
);

function isDiagonal(from: Square, to: Square): boolean {
  return columnOf(from) !== columnOf(to) && rowOf(from) !== rowOf(to);
}

/** A diagonal costs its true length. */
function strideLength(from: Square, to: Square): number {
  return isDiagonal(from, to) ? Math.SQRT2 : 1;
}

/** A diagonal cannot squeeze between two blocked squares. */
function stride(from: Square, to: Square, step: StepRule): Passability {
  const kind = step(from, to);
  if (kind === "blocked" || !isDiagonal(from, to)) return kind;
  const isSqueeze =
    step(from, square(columnOf(from), rowOf(to))) === "blocked" &&
    step(from, square(columnOf(to), rowOf(from))) === "blocked";
  return isSqueeze ? "blocked" : kind;
}

const unreachedOn = memoised(
  ({ rows }: Size) => Array.from({ length: square(0, rows) }, () => Number.POSITIVE_INFINITY),
  ({ rows }) => rows,
);

/** Returns the initial distances, indexed by square: 0 at the starts, and infinity elsewhere. */
function lengthsFrom(size: Size, starts: readonly Square[]): number[] {
  const lengths = unreachedOn(size).slice();
  for (const at of starts) lengths[at] = 0;
  return lengths;
}

/** The shortest way to every square within the limit, from the nearest of the starts. */
export function explore(size: Size, starts: readonly Square[], limit: number, step: StepRule): Map<Square, Arrival> {
  const around = neighboursOn(size);
  const queue: Arrival[] = starts.map((at) => ({ at, length: 0, previous: undefined }));
  const arrivals = new Map<Square, Arrival>();
  for (const start of queue) arrivals.set(start.at, start);
  // The two distances are kept apart because the shortest way in may have to stop there, while a longer one can go on.
  const shortestIn = lengthsFrom(size, starts);
  const shortestOn = shortestIn.slice();

  for (const here of queue) {
    if (shortestOn[here.at] !== here.length || here.length + 1 > limit + ROUNDING) continue;
    for (const at of around[here.at] ?? []) {
      const length = here.length + strideLength(here.at, at);
      if (length > limit + ROUNDING || !isShorter(length, shortestOn[at])) continue;
      const kind = stride(here.at, at, step);
      if (kind === "blocked") continue;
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

/**
 * Returns, indexed by square, the distance from the nearest start with any number of stops, or infinity if there is no
 * way. Over a whole board this is quicker than `explore`, which keeps every way.
 */
export function distancesFrom(size: Size, starts: readonly Square[], step: StepRule): readonly number[] {
  const around = neighboursOn(size);
  const shortest = lengthsFrom(size, starts);
  const queue = starts.map((at) => ({ at, length: 0 }));
  for (const here of queue) {
    if (shortest[here.at] !== here.length) continue;
    for (const at of around[here.at] ?? []) {
      const length = here.length + strideLength(here.at, at);
      if (!isShorter(length, shortest[at]) || stride(here.at, at, step) === "blocked") continue;
      shortest[at] = length;
      queue.push({ at, length });
    }
  }
  return shortest;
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
