import { mapped } from "../basics/lists.js";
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

/** One step from a square to its neighbour. It holds only whole numbers, as V8 keeps any other behind a further pointer. */
interface Stride {
  readonly to: Square;
  readonly isDiagonal: boolean;
  /** The two squares that a diagonal passes between. */
  readonly sameColumn: Square;
  readonly sameRow: Square;
}

function strideBetween(from: Square, to: Square): Stride {
  const sameColumn = square(columnOf(from), rowOf(to));
  const sameRow = square(columnOf(to), rowOf(from));
  return { to, isDiagonal: sameColumn !== to && sameRow !== to, sameColumn, sameRow };
}

/** A diagonal costs its true length. */
function lengthOf({ isDiagonal }: Stride): number {
  return isDiagonal ? Math.SQRT2 : 1;
}

/** What one search has found so far, indexed by square. */
interface Progress {
  /** Where the square's arrival is in the search's list, or -1. */
  readonly places: Int16Array;
  /** The shortest way that can go on from the square. The shortest way in may have to stop there. */
  readonly shortestOn: Float64Array;
}

/** The largest board's strides take under 1 MB. */
const MOST_SIZES = 8;

/**
 * Each square's strides, indexed by square. A short search would spend most of its time on making its `Progress`, so it
 * takes a `spare` one, and gives it back clean.
 */
const gridOf = memoised(
  (size: Size) => ({
    strides: tableOfSquares<Stride[]>(size, [], (at) => mapped(neighbours(size, at), (to) => strideBetween(at, to))),
    spare: [] as Progress[],
  }),
  ({ columns, rows }) => square(columns, rows),
  MOST_SIZES,
);

function newProgress(squares: number): Progress {
  return {
    places: new Int16Array(squares).fill(-1),
    shortestOn: new Float64Array(squares).fill(Number.POSITIVE_INFINITY),
  };
}

/** A diagonal cannot squeeze between two blocked squares. */
function passabilityOf(from: Square, { to, isDiagonal, sameColumn, sameRow }: Stride, step: StepRule): Passability {
  const kind = step(from, to);
  if (kind === "blocked" || !isDiagonal) return kind;
  return step(from, sameColumn) === "blocked" && step(from, sameRow) === "blocked" ? "blocked" : kind;
}

/** The shortest way to every square within the limit, from the nearest of the starts, in the order of their finding. */
export function arrivalsWithin(size: Size, starts: readonly Square[], limit: number, step: StepRule): Arrival[] {
  const { strides, spare } = gridOf(size);
  const progress = spare.pop() ?? newProgress(strides.length);
  const { places, shortestOn } = progress;
  const arrivals: Arrival[] = [];
  const queue: Arrival[] = [];
  function arrive(arrival: Arrival, canGoOn: boolean): void {
    const place = places[arrival.at] ?? -1;
    if (place < 0) places[arrival.at] = arrivals.push(arrival) - 1;
    else if (isShorter(arrival.length, arrivals[place]?.length)) arrivals[place] = arrival;
    if (!canGoOn) return;
    shortestOn[arrival.at] = arrival.length;
    queue.push(arrival);
  }

  for (const at of starts) arrive({ at, length: 0, previous: undefined }, true);
  for (const here of queue) {
    if (shortestOn[here.at] !== here.length || here.length + 1 > limit + ROUNDING) continue;
    for (const stride of strides[here.at] ?? []) {
      const length = here.length + lengthOf(stride);
      if (length > limit + ROUNDING || length >= (shortestOn[stride.to] ?? 0) - ROUNDING) continue;
      const kind = passabilityOf(here.at, stride, step);
      if (kind !== "blocked") arrive({ at: stride.to, length, previous: here }, kind === "free");
    }
  }

  for (const { at } of arrivals) {
    places[at] = -1;
    shortestOn[at] = Number.POSITIVE_INFINITY;
  }
  spare.push(progress);
  return arrivals;
}

/** As `arrivalsWithin`, by square. */
export function explore(size: Size, starts: readonly Square[], limit: number, step: StepRule): Map<Square, Arrival> {
  const bySquare = new Map<Square, Arrival>();
  for (const arrival of arrivalsWithin(size, starts, limit, step)) bySquare.set(arrival.at, arrival);
  return bySquare;
}

const unreachedOn = memoised(
  ({ rows }: Size) => Array.from({ length: square(0, rows) }, () => Number.POSITIVE_INFINITY),
  ({ rows }) => rows,
);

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
  const { strides } = gridOf(size);
  const shortest = unreachedOn(size).slice();
  for (const at of starts) shortest[at] = 0;
  const queue = mapped(starts, (at) => ({ at, length: 0 }));
  for (const here of queue) {
    if (shortest[here.at] !== here.length) continue;
    if (until !== undefined && here.length >= (shortest[until] ?? 0)) continue;
    for (const stride of strides[here.at] ?? []) {
      const at = stride.to;
      const length = here.length + lengthOf(stride);
      if (length >= (shortest[at] ?? 0) - ROUNDING || passabilityOf(here.at, stride, step) === "blocked") continue;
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
  let squares = 0;
  for (let each: Arrival | undefined = arrival; each; each = each.previous) squares++;
  // It is filled from the end, as a move's form makes a hundred paths, and growing and reversing each is slower.
  const path = new Array<Square>(squares);
  for (let each: Arrival | undefined = arrival; each; each = each.previous) path[--squares] = each.at;
  return path;
}
