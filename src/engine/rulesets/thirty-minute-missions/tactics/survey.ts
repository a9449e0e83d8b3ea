import { canSee, isBlocking } from "../../../board/blocking.js";
import { waysOver } from "../../../board/paths.js";
import { allSquares, type Square } from "../../../board/square.js";
import { memoised } from "../../../memo.js";
import type { Strike } from "../combat/contests.js";
import { averageInjuries } from "../combat/odds.js";
import type { Position } from "../view.js";

/** What holds for a whole game, and is slow to work out. */
export interface Survey {
  /** The open squares that can be seen from one. */
  sightFrom(at: Square): ReadonlySet<Square>;
  /** How many squares' walk every square is from one, with no models in the way. */
  waysFrom(at: Square): ReadonlyMap<Square, { readonly length: number }>;
  /** On average, if no shield stops it. */
  injuries(strike: Strike): number;
}

/** Only the position's map is read. */
export function surveyOf(position: Position): Survey {
  const { map } = position.scenario;
  const open = new Set(allSquares(map).filter((at) => !isBlocking(map, at)));
  return {
    sightFrom: memoised((from: Square) => new Set([...open].filter((to) => canSee(map, from, to)))),
    waysFrom: memoised((from: Square) => waysOver(map, [from], (at) => open.has(at))),
    injuries: memoised(
      (strike: Strike) => averageInjuries({ ...strike, isShielded: false }),
      ({ die, onOnes, isHeavy, isResisted }) => `${die} ${onOnes} ${isHeavy} ${isResisted}`,
    ),
  };
}
