import { memoised } from "../basics/memo.js";
import { columnOf, neighbours, rowOf, type Size, type Square, square, tableOfSquares } from "./square.js";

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

/** One step from a square to its neighbour. */
interface Stride {
  readonly to: Square;
  /** A diagonal costs its true length. */
  readonly length: number;
  /** The two squares that a diagonal passes between. */
  readonly between?: readonly [Square, Square];
}

function strideBetween(from: Square, to: Square): Stride {
  if (columnOf(from) === columnOf(to) || rowOf(from) === rowOf(to)) return { to, length: 1, between: undefined };
  return { to, length: Math.SQRT2, between: [square(columnOf(from), rowOf(to)), square(columnOf(to), rowOf(from))] };
}

/** The largest board's strides take under 1 MB. */
const MOST_SIZES = 8;

/** Returns each square's strides, indexed by square. */
const stridesOn = memoised(
  (size: Size) => tableOfSquares<Stride[]>(size, [], (at) => neighbours(size, at).map((to) => strideBetween(at, to))),
  ({ columns, rows }) => square(columns, rows),
  MOST_SIZES,
);

/** A diagonal cannot squeeze between two blocked squares. */
function passabilityOf(from: Square, { to, between }: Stride, step: StepRule): Passability {
  const kind = step(from, to);
  if (kind === "blocked" || !between) return kind;
  return step(from, between[0]) === "blocked" && step(from, between[1]) === "blocked" ? "blocked" : kind;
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
  const strides = stridesOn(size);
  const queue: Arrival[] = starts.map((at) => ({ at, length: 0, previous: undefined }));
  const arrivals = new Map<Square, Arrival>();
  for (const start of queue) arrivals.set(start.at, start);
  // The two distances are kept apart because the shortest way in may have to stop there, while a longer one can go on.
  const shortestIn = lengthsFrom(size, starts);
  const shortestOn = shortestIn.slice();

  for (const here of queue) {
    if (shortestOn[here.at] !== here.length || here.length + 1 > limit + ROUNDING) continue;
    for (const stride of strides[here.at] ?? []) {
      const at = stride.to;
      const length = here.length + stride.length;
      if (length > limit + ROUNDING || !isShorter(length, shortestOn[at])) continue;
      const kind = passabilityOf(here.at, stride, step);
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
 * way. Over a whole board this is quicker than `explore`, which keeps every way. With `until`, it is right only for
 * the squares that are no farther than that one.
 */
export function distancesFrom(
  size: Size,
  starts: readonly Square[],
  step: StepRule,
  until?: Square,
): readonly number[] {
  const strides = stridesOn(size);
  const shortest = lengthsFrom(size, starts);
  const queue = starts.map((at) => ({ at, length: 0 }));
  for (const here of queue) {
    if (shortest[here.at] !== here.length) continue;
    if (until !== undefined && !isShorter(here.length, shortest[until])) continue;
    for (const stride of strides[here.at] ?? []) {
      const at = stride.to;
      const length = here.length + stride.length;
      if (!isShorter(length, shortest[at]) || passabilityOf(here.at, stride, step) === "blocked") continue;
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
