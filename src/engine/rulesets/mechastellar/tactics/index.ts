import { present } from "../../../basics/lists.js";
import type { Tactics } from "../../../core/tactics.js";
import type { State } from "../state.js";
import type { SeatView, View } from "../view.js";
import { ideasOf } from "./candidates.js";
import { determinize } from "./determinize.js";
import { mapCacheOf } from "./map-cache.js";
import { scoreOf } from "./score.js";

function seated(view: View): SeatView {
  return { ...view, own: present(view.own, "a player's view") };
}

export const tactics: Tactics<State, View> = {
  // Attacks are weighed on the assumption that both sides keep the usual orders.
  orders: {},
  search: { breadth: 3, depth: 2, work: 150 },
  determinize,
  evaluator({ scenario }) {
    const mapCache = mapCacheOf(scenario);
    return {
      candidates: (view, outlook) => ideasOf({ view: seated(view), outlook, mapCache }),
      score: (view) => scoreOf(seated(view)),
    };
  },
};
