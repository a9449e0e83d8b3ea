import type { Tactics } from "../../../tactics.js";
import { isPlayerView } from "../../../views.js";
import { SACRIFICE } from "../data/orders.js";
import type { State } from "../state.js";
import type { View } from "../view.js";
import { ideasOf } from "./ideas.js";
import { imagine } from "./imagine.js";
import { scoreOf } from "./score.js";
import { situationOf } from "./situation.js";
import { surveyOf } from "./survey.js";

export const tactics: Tactics<State, View> = {
  orders: { [SACRIFICE.id]: "cheaper" },
  search: { breadth: 4, depth: 2, work: 400 },
  imagine,
  adviser({ scenario }) {
    const survey = surveyOf(scenario);
    return {
      ideas: (view, outlook) => (isPlayerView(view) ? ideasOf(situationOf(survey, view, outlook)) : []),
      score: scoreOf,
    };
  },
};
