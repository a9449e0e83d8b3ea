import { present } from "../../../basics/lists.js";
import type { Tactics } from "../../../core/tactics.js";
import { stateFromView } from "../../../skirmish/battle-view.js";
import type { SeatView, State, View } from "../state.js";
import { candidatesOf } from "./candidates.js";
import { mapCacheOf } from "./map-cache.js";
import { scoreOf } from "./score.js";

function seated(view: View): SeatView {
  return { ...view, own: present(view.own, "a player's view") };
}

export const tactics: Tactics<State, View> = {
  // Attacks are weighed on the assumption that both sides keep the usual orders.
  orders: {},
  search: { breadth: 3, depth: 2, work: 150 },
  determinize: stateFromView,
  evaluator({ scenario }) {
    const mapCache = mapCacheOf(scenario);
    return {
      candidates: (view, outlook) => candidatesOf({ view: seated(view), outlook, mapCache }),
      score: (view) => scoreOf(seated(view)),
    };
  },
};
