import type { Tactics } from "../../../core/tactics.js";
import { stateFromView } from "../../../skirmish/battle-view.js";
import type { State, View } from "../state.js";
import { candidatesOf } from "./candidates.js";
import { mapCacheOf } from "./map-cache.js";
import { newMatchups } from "./matchups.js";
import { scoreOf } from "./score.js";

export const tactics: Tactics<State, View> = {
  orders: {},
  search: { breadth: 3, depth: 3, work: 350 },
  determinize: stateFromView,
  evaluator({ scenario }) {
    const mapCache = mapCacheOf(scenario);
    const matchups = newMatchups();
    return {
      candidates: (view, outlook) => candidatesOf({ view, outlook, mapCache, matchup: matchups(view) }),
      score: scoreOf,
    };
  },
};
