import { z } from "zod";
import type { Ruleset } from "../../core/ruleset.js";
import type { Action } from "./actions.js";
import { attacks } from "./attack/definition.js";
import { GAME } from "./data/missions.js";
import { ORDER_TOPICS } from "./data/orders.js";
import type { Event } from "./events.js";
import { forces } from "./forces/builder.js";
import { formsOf } from "./forms/all.js";
import { activations } from "./play/activations.js";
import { corrections } from "./play/corrections.js";
import { perform } from "./play/perform.js";
import { setUp } from "./play/set-up.js";
import { leadersOf, outcomeOf, progressOf } from "./play/turns.js";
import { type State, stateSchema } from "./state.js";
import { report, standardEvents } from "./story/chronicle.js";
import { narrate } from "./story/narration.js";
import { story } from "./story/story.js";
import { tactics } from "./tactics/index.js";
import { type View, viewOf } from "./view.js";

/** MechaStellar, Version 7. The ids in comments, such as MST-SHO-1, are those of docs/rules/mechastellar.md. */
export const mechaStellar: Ruleset<State, View, Action, Event> = {
  id: "mechastellar",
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
    progress: progressOf,
    outcome: outcomeOf,
    leaders: leadersOf,
    pieces: ({ units }) => units,
  },
  corrections,
  story,
  report,
  forces,
  orders: ORDER_TOPICS,
  attacks,
  activations,
  tactics,
};
