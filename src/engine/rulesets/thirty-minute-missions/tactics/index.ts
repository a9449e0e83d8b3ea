import type { Tactics } from "../../../tactics.js";
import { isPlayerView } from "../../../views.js";
import type { State } from "../state.js";
import type { View } from "../view.js";
import { ideasOf } from "./ideas.js";
import { imagine } from "./imagine.js";
import { scoreOf } from "./score.js";
import { situationOf } from "./situation.js";
import { surveyOf } from "./survey.js";

export const tactics: Tactics<State, View> = {
  orders: {},
  search: { breadth: 3, depth: 1, work: 150 },
  imagine,
  adviser({ scenario }) {
    const survey = surveyOf(scenario);
    return {
      ideas: (view, outlook) => (isPlayerView(view) ? ideasOf(situationOf(survey, view, outlook)) : []),
      score: (view) => (isPlayerView(view) ? scoreOf(survey, view) : 0.5),
    };
  },
};
