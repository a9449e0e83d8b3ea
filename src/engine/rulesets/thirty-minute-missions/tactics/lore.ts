import { explore } from "../../../board/paths.js";
import { allSquares, type Square } from "../../../board/square.js";
import { memoised } from "../../../memo.js";
import { averageInjuries, type Strike } from "../combat/strikes.js";
import { hasSight, isBlocking } from "../movement/terrain.js";
import type { Position } from "../view.js";

/** What holds for a whole game, and is slow to work out. */
export interface Lore {
  /** The open squares that can be seen from one. */
  sightFrom(at: Square): ReadonlySet<Square>;
  /** How many squares' walk every square is from one, with no models in the way. */
  waysFrom(at: Square): ReadonlyMap<Square, { readonly length: number }>;
  /** On average, if no shield stops it. */
  injuries(strike: Strike): number;
}

/** Only the position's map is read. */
export function loreOf(position: Position): Lore {
  const { map } = position.scenario;
  const open = new Set(allSquares(map).filter((at) => !isBlocking(position, at)));
  return {
    sightFrom: memoised((from: Square) => new Set([...open].filter((to) => hasSight(position, from, to)))),
    waysFrom: memoised((from: Square) =>
      explore(map, [from], Number.POSITIVE_INFINITY, (_, to) => (open.has(to) ? "free" : "blocked")),
    ),
    injuries: memoised(
      (strike: Strike) => averageInjuries({ ...strike, isShielded: false }),
      ({ die, onOnes, isHeavy, isResisted }) => `${die} ${onOnes} ${isHeavy} ${isResisted}`,
    ),
  };
}
