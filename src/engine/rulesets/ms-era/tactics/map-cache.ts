import { memoised } from "../../../basics/memo.js";
import type { Square } from "../../../board/square.js";
import { distanceTo } from "../../../skirmish/movement/walking.js";
import { has } from "../data/design.js";
import { walkerOf } from "../movement/routes.js";
import { canSee, coverOf } from "../movement/terrain.js";
import type { Position, Scenario, Unit } from "../state.js";

type Sight = "blocked" | "cover" | "clear";

/** What follows from the map alone, with nothing standing on it. */
export interface MapCache {
  sight(from: Square, to: Square): Sight;
  /** How far the unit would have to walk from each square to the nearest goal. */
  walk(unit: Unit, goals: readonly Square[]): (from: Square) => number;
}

const MORE_THAN_ANY_SQUARE = 2 ** 16;

export function mapCacheOf(scenario: Scenario): MapCache {
  const bare: Position = { scenario, units: [], passengers: [], blips: [] };
  return {
    sight: memoised(
      (from: Square, to: Square): Sight => {
        if (!canSee(bare, from, to)) return "blocked";
        return coverOf(bare, { tag: "target", at: to }, { tag: "shooter", at: from }) ? "cover" : "clear";
      },
      (from, to) => from * MORE_THAN_ANY_SQUARE + to,
    ),
    walk: memoised(
      (unit: Unit, goals: readonly Square[]) => distanceTo(walkerOf(bare, unit), goals),
      (unit, goals) => `${unit.body === "suit" || has(unit, "Jet") || unit.inArmourForm} ${goals.join()}`,
    ),
  };
}
