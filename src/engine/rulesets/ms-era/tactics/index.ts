import type { Tactics } from "../../../core/tactics.js";
import { isSeated } from "../../../skirmish/battle-view.js";
import { SACRIFICE } from "../data/orders.js";
import type { State, View } from "../state.js";
import { candidatesOf } from "./candidates.js";
import { determinize } from "./determinize.js";
import { mapCacheOf } from "./map-cache.js";
import { scoreOf } from "./score.js";
import { situationOf } from "./situation.js";

export const tactics: Tactics<State, View> = {
  orders: { [SACRIFICE.id]: "cheaper" },
  search: { breadth: 4, depth: 2, work: 400 },
  determinize,
  evaluator({ scenario }) {
    const mapCache = mapCacheOf(scenario);
    return {
      candidates: (view, outlook) => (isSeated(view) ? candidatesOf(situationOf(mapCache, view, outlook)) : []),
      score: scoreOf,
    };
  },
};
