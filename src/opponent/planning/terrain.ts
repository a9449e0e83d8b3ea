import { present } from "../../engine/basics/lists.js";
import { memoised } from "../../engine/basics/memo.js";
import type { BoardMap } from "../../engine/board/map.js";
import { distancesFrom } from "../../engine/board/paths.js";
import { allSquares, distance, type Square, square } from "../../engine/board/square.js";
import type { TerrainRules } from "../../engine/core/sketch.js";

/** One map's tables of sight and distance, with nothing standing on it. Each entry is worked out when first asked for. */
export interface Terrain {
  /** One more than the largest square, which is the length of a table by square. */
  readonly size: number;
  sight(from: Square, to: Square): number;
  /** By square, the walk to the nearest of the goals. A square that is cut off is farther than any that is not. */
  walks(gait: number, goals: readonly Square[]): Float32Array;
  walksFrom(gait: number, at: Square): Float32Array;
  /** The shortest range at which a unit could have that kind of line to `to` after a walk, or else infinity. */
  vantage(gait: number, from: Square, walk: number): (to: Square, sight: number) => number;
}

/** Walks are kept in single precision, so those within this many squares of each other count as equal. */
export const LEEWAY = 0.001;

const UNKNOWN = 0;
const NO_LINE = 255;
/** Ranges and walks are kept in halves of a square, so that each fits in a byte. */
const STEPS_PER_SQUARE = 2;
const MOST_VANTAGES = 1200;
const MOST_GOALS = 100;

export function terrainOf(rules: TerrainRules, map: BoardMap): Terrain {
  const size = square(0, map.rows);
  const squares = allSquares(map);
  const lines = new Uint8Array(size * size);

  function sight(from: Square, to: Square): number {
    const line = to * size + from;
    if (lines[line] === UNKNOWN) lines[line] = 1 + rules.sight(map, from, to);
    return (lines[line] ?? 1) - 1;
  }

  function walks(gait: number, goals: readonly Square[]): Float32Array {
    const canCross = present(rules.gaits[gait], "a gait");
    const lengths = distancesFrom(map, goals, (_, to) => (canCross(map, to) ? "free" : "blocked"));
    const table = new Float32Array(size);
    for (const at of squares) {
      const length = lengths[at] ?? Number.POSITIVE_INFINITY;
      const beeline = (): number => Math.min(...goals.map((goal) => distance(at, goal)));
      table[at] = Number.isFinite(length) ? length : map.rows + map.columns + beeline();
    }
    return table;
  }

  const walksFrom = memoised(
    (gait: number, at: Square) => walks(gait, [at]),
    (gait, at) => gait * size + at,
  );

  function vantage(gait: number, from: Square, walk: number): (to: Square, sight: number) => number {
    const lengths = walksFrom(gait, from);
    const posts = squares.filter((at) => (lengths[at] ?? 0) <= walk + LEEWAY);
    const ranges = new Uint8Array(size * rules.sights);
    function findRanges(to: Square): void {
      const first = to * rules.sights;
      ranges.fill(NO_LINE, first, first + rules.sights);
      for (const at of posts) {
        if (at === to) continue;
        const entry = first + sight(at, to);
        ranges[entry] = Math.min(ranges[entry] ?? NO_LINE, Math.ceil(distance(at, to) * STEPS_PER_SQUARE));
      }
    }
    return (to, kind) => {
      const entry = to * rules.sights + kind;
      if (ranges[entry] === UNKNOWN) findRanges(to);
      const steps = ranges[entry] ?? NO_LINE;
      return steps === NO_LINE ? Number.POSITIVE_INFINITY : steps / STEPS_PER_SQUARE;
    };
  }

  const vantageInSteps = memoised(
    (gait: number, from: Square, steps: number) => vantage(gait, from, steps / STEPS_PER_SQUARE),
    (gait, from, steps) => (steps * rules.gaits.length + gait) * size + from,
    MOST_VANTAGES,
  );
  return {
    size,
    sight,
    walks: memoised(walks, (gait, goals) => `${gait} ${goals}`, MOST_GOALS),
    walksFrom,
    vantage: (gait, from, walk) => vantageInSteps(gait, from, Math.round(walk * STEPS_PER_SQUARE)),
  };
}
