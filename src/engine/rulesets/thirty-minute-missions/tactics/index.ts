import type { Tactics } from "../../../core/tactics.js";
import { isSeated, stateFromView } from "../../../skirmish/battle-view.js";
import type { State, View } from "../state.js";
import { candidatesOf } from "./candidates.js";
import { mapCacheOf } from "./map-cache.js";
import { scoreOf } from "./score.js";
import { situationOf } from "./situation.js";

export const tactics: Tactics<State, View> = {
  orders: {},
  search: { breadth: 3, depth: 1, work: 150 },
  determinize: stateFromView,
  evaluator({ scenario }) {
    const mapCache = mapCacheOf(scenario);
    return {
      candidates: (view, outlook) => (isSeated(view) ? candidatesOf(situationOf(mapCache, view, outlook)) : []),
      score: (view) => (isSeated(view) ? scoreOf(mapCache, view) : 0.5),
    };
  },
};
