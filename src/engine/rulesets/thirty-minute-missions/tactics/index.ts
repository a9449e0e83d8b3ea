import type { Tactics } from "../../../core/tactics.js";
import { stateFromView } from "../../../skirmish/battle-view.js";
import { isPlayerView } from "../../../skirmish/views.js";
import type { State, View } from "../state.js";
import { ideasOf } from "./candidates.js";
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
      candidates: (view, outlook) => (isPlayerView(view) ? ideasOf(situationOf(mapCache, view, outlook)) : []),
      score: (view) => (isPlayerView(view) ? scoreOf(mapCache, view) : 0.5),
    };
  },
};
