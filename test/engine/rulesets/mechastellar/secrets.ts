import type { Action } from "../../../../src/engine/rulesets/mechastellar/actions.js";
import type { Event } from "../../../../src/engine/rulesets/mechastellar/events.js";
import { formsOf } from "../../../../src/engine/rulesets/mechastellar/forms/all.js";
import type { State } from "../../../../src/engine/rulesets/mechastellar/state.js";
import { viewOf } from "../../../../src/engine/rulesets/mechastellar/view.js";
import type { Entry } from "../../suite/entry.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";

export const entry: Entry<State, Action, Event> = {
  // MST-SET-10.
  secrets: setUpSecrets(
    (state, seat) => formsOf(viewOf(state, seat)),
    ({ scenario }) => !scenario.mission.isScattered,
  ),
  options: [{ points: 200 }, { points: 50 }, { points: 100 }, { points: 200 }, { points: 100 }],
  occasionalForms: ["place", "done"],
};
