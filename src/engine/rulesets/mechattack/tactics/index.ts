import type { Tactics } from "../../../core/tactics.js";
import { isSeated, stateFromView } from "../../../skirmish/battle-view.js";
import { DEFENSIVE_PACKS } from "../data/orders.js";
import type { State, View } from "../state.js";
import { candidatesOf } from "./candidates.js";
import { mapCacheOf } from "./map-cache.js";
import { scoreOf } from "./score.js";

export const tactics: Tactics<State, View> = {
  orders: { [DEFENSIVE_PACKS.id]: "match" },
  search: { breadth: 5, depth: 4, work: 400 },
  determinize: stateFromView,
  evaluator({ scenario }) {
    const mapCache = mapCacheOf(scenario);
    return {
      candidates: (view, outlook) => (isSeated(view) ? candidatesOf(mapCache, view, outlook) : []),
      score: (view) => (isSeated(view) ? scoreOf(mapCache, view) : 0.5),
    };
  },
};
