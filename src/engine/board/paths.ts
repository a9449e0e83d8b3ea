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
    strides: tableOfSquares<Stride[]>(size, [], (at) => neighbours(size, at).map((to) => strideBetween(at, to))),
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
function passabilityOf(from: Square, { to, between }: Stride, step: StepRule): Passability {
  const kind = step(from, to);
  if (kind === "blocked" || !between) return kind;
  return step(from, between[0]) === "blocked" && step(from, between[1]) === "blocked" ? "blocked" : kind;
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
      const length = here.length + stride.length;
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
  const queue = starts.map((at) => ({ at, length: 0 }));
  for (const here of queue) {
    if (shortest[here.at] !== here.length) continue;
    if (until !== undefined && here.length >= (shortest[until] ?? 0)) continue;
    for (const stride of strides[here.at] ?? []) {
      const at = stride.to;
      const length = here.length + stride.length;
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
