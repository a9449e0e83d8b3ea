import { z } from "zod";
import type { Ruleset } from "../../core/ruleset.js";
import type { Action } from "./actions.js";
import { attacks } from "./attack/definition.js";
import { allTargets } from "./combat/targets.js";
import { GAME } from "./data/missions.js";
import { ORDER_TOPICS } from "./data/orders.js";
import type { Event } from "./events.js";
import { forces } from "./forces/builder.js";
import { formsOf } from "./forms/all.js";
import { corrections } from "./play/corrections.js";
import { perform } from "./play/perform.js";
import { setUp } from "./play/set-up.js";
import { progressOf } from "./play/turns.js";
import { outcomeOf, verdictOf } from "./play/winning.js";
import { type State, stateSchema } from "./state.js";
import { report, standardEvents } from "./story/chronicle.js";
import { narrate } from "./story/narration.js";
import { story } from "./story/story.js";
import { tactics } from "./tactics/index.js";
import { type View, viewOf } from "./view.js";

/** Sean Patten's MS ERA. The ids in comments, such as ME-DICE-1, are those of docs/rules/ms-era.md. */
export const msEra: Ruleset<State, View, Action, Event> = {
  id: "ms-era",
  name: GAME,
  setUp,
  rules: {
    stateSchema,
    actionSchema: z.custom<Action>(),
    eventSchema: z.custom<Event>(),
    narrate,
    standardEvents,
    view: viewOf,
    forms: formsOf,
    perform,
    isReveal: ({ type }) => type === "flipped" || type === "scanned",
    progress: progressOf,
    outcome: outcomeOf,
    leaders: (view) => verdictOf(view).winners,
    pieces: (view) => [...allTargets(view), ...view.passengers],
  },
  corrections,
  story,
  report,
  forces,
  orders: ORDER_TOPICS,
  attacks,
  tactics,
};
