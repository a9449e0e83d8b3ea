import type { Tactics } from "../../../tactics.js";
import { isPlayerView } from "../../../views.js";
import { DEFENSIVE_PACKS } from "../data/orders.js";
import type { State } from "../state.js";
import type { View } from "../view.js";
import { ideasFor } from "./ideas.js";
import { imagine } from "./imagine.js";
import { loreOf } from "./lore.js";
import { chanceOfWinning } from "./score.js";

export const tactics: Tactics<State, View> = {
  orders: { [DEFENSIVE_PACKS.id]: "match" },
  search: { breadth: 5, depth: 4, work: 400 },
  imagine,
  adviser({ scenario }) {
    const lore = loreOf(scenario);
    return {
      ideas: (view, outlook) => (isPlayerView(view) ? ideasFor(lore, view, outlook) : []),
      score: (view) => (isPlayerView(view) ? chanceOfWinning(lore, view) : 0.5),
    };
  },
};
