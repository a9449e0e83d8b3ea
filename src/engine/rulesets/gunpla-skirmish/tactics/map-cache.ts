import { memoised } from "../../../basics/memo.js";
import { canSee, isBlocking } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE, inchesBetween } from "../../../board/inches.js";
import { allSquares, type Square, square } from "../../../board/square.js";
import { distanceTo } from "../../../skirmish/movement/walking.js";
import type { Scenario } from "../state.js";

/** What follows from the terrain alone, worked out when first asked for. */
export interface MapCache {
  sees(from: Square, to: Square): boolean;
  /** The walking distance in inches, round the buildings. */
  walk(from: Square, to: Square): number;
  /** The shortest range at which a suit could have `to` in sight after moving so far, or else infinity. */
  rangeAfter(from: Square, inches: number): (to: Square) => number;
}

function bySquare<T>(size: number, workOut: (at: Square) => T): (at: Square) => T {
  const known = new Array<T | undefined>(size);
  return (at) => {
    known[at] ??= workOut(at);
    return known[at];
  };
}

export function mapCacheOf({ map }: Scenario): MapCache {
  const size = square(0, map.rows);
  const step = (_: Square, to: Square): "blocked" | "free" => (isBlocking(map, to) ? "blocked" : "free");
  const sightFrom = bySquare(size, (from) => bySquare(size, (to) => canSee(map, from, to)));
  const walksTo = bySquare(size, (at) => distanceTo({ size: map, unit: { tag: "", name: "", at }, step }, [at]));
  const walk = (from: Square, to: Square): number => walksTo(to)(from) * INCHES_PER_SQUARE;
  const rangesFrom = bySquare(size, (from) => memoised((inches: number) => rangeAfter(from, inches)));

  function rangeAfter(from: Square, inches: number): (to: Square) => number {
    const posts = allSquares(map).filter((at) => walk(at, from) <= inches);
    return bySquare(size, (to) =>
      Math.min(...posts.filter((at) => at !== to && sightFrom(to)(at)).map((at) => inchesBetween(at, to))),
    );
  }

  return {
    sees: (from, to) => sightFrom(to)(from),
    walk,
    rangeAfter: (from, inches) => rangesFrom(from)(inches),
  };
}
