import type { Tactics } from "../../../tactics.js";
import { isPlayerView } from "../../../views.js";
import { DEFENSIVE_PACKS } from "../data/orders.js";
import type { State } from "../state.js";
import type { View } from "../view.js";
import { ideasOf } from "./ideas.js";
import { imagine } from "./imagine.js";
import { scoreOf } from "./score.js";
import { surveyOf } from "./survey.js";

export const tactics: Tactics<State, View> = {
  orders: { [DEFENSIVE_PACKS.id]: "match" },
  search: { breadth: 5, depth: 4, work: 400 },
  imagine,
  adviser({ scenario }) {
    const survey = surveyOf(scenario);
    return {
      ideas: (view, outlook) => (isPlayerView(view) ? ideasOf(survey, view, outlook) : []),
      score: (view) => (isPlayerView(view) ? scoreOf(survey, view) : 0.5),
    };
  },
};
