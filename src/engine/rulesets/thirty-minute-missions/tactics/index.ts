import type { Tactics } from "../../../tactics.js";
import { isPlayerView } from "../../../views.js";
import type { State } from "../state.js";
import type { View } from "../view.js";
import { ideasFor } from "./ideas.js";
import { imagine } from "./imagine.js";
import { loreOf } from "./lore.js";
import { chanceOfWinning } from "./score.js";
import { situationOf } from "./worth.js";

export const tactics: Tactics<State, View> = {
  orders: {},
  search: { breadth: 3, depth: 1, work: 150 },
  imagine,
  adviser(first) {
    const lore = loreOf(first);
    return {
      ideas: (view, outlook) => (isPlayerView(view) ? ideasFor(situationOf(lore, view, outlook)) : []),
      score: (view) => (isPlayerView(view) ? chanceOfWinning(lore, view) : 0.5),
    };
  },
};
