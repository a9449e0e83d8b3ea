import { present } from "../../../lists.js";
import type { Tactics } from "../../../tactics.js";
import type { State } from "../state.js";
import type { PlayerView, View } from "../view.js";
import { ideasOf } from "./ideas.js";
import { imagine } from "./imagine.js";
import { scoreOf } from "./score.js";
import { surveyOf } from "./survey.js";

function seated(view: View): PlayerView {
  return { ...view, own: present(view.own, "a player's view") };
}

export const tactics: Tactics<State, View> = {
  // Attacks are weighed on the assumption that both sides keep the usual orders.
  orders: {},
  search: { breadth: 3, depth: 2, work: 150 },
  imagine,
  adviser({ scenario }) {
    const survey = surveyOf(scenario);
    return {
      ideas: (view, outlook) => ideasOf({ view: seated(view), outlook, survey }),
      score: (view) => scoreOf(seated(view)),
    };
  },
};
