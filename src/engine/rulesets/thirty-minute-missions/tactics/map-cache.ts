import { memoised } from "../../../basics/memo.js";
import { canSee, openSquares } from "../../../board/blocking.js";
import { waysOver } from "../../../board/paths.js";
import type { Square } from "../../../board/square.js";
import { averageInjuries } from "../attack/odds.js";
import type { Strike } from "../attack/pools.js";
import type { Scenario } from "../state.js";

/** What holds for a whole game, and is slow to work out. */
export interface MapCache {
  /** The open squares that can be seen from one. */
  sightFrom(at: Square): ReadonlySet<Square>;
  /** How many squares' walk every square is from one, with no models in the way. */
  walksFrom(at: Square): ReadonlyMap<Square, { readonly length: number }>;
  /** The average injuries of a strike that no shield stops. */
  injuries(strike: Strike): number;
}

export function mapCacheOf({ map }: Scenario): MapCache {
  const open = openSquares(map);
  return {
    sightFrom: memoised((from: Square) => new Set([...open].filter((to) => canSee(map, from, to)))),
    walksFrom: memoised((from: Square) => waysOver(map, [from], (at) => open.has(at))),
    injuries: memoised(
      (strike: Strike) => averageInjuries({ ...strike, isShielded: false }),
      ({ die, onOnes, isHeavy, isResisted }) => `${die} ${onOnes} ${isHeavy} ${isResisted}`,
    ),
  };
}
