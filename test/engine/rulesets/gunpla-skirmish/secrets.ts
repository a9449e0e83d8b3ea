import type { Action } from "../../../../src/engine/rulesets/gunpla-skirmish/actions.js";
import type { Event } from "../../../../src/engine/rulesets/gunpla-skirmish/events.js";
import { formsOf } from "../../../../src/engine/rulesets/gunpla-skirmish/forms/all.js";
import type { State } from "../../../../src/engine/rulesets/gunpla-skirmish/state.js";
import { viewOf } from "../../../../src/engine/rulesets/gunpla-skirmish/view.js";
import type { Entry } from "../../suite/entry.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";

export const entry: Entry<State, Action, Event> = {
  // GS-G8.
  secrets: setUpSecrets((state, seat) => formsOf(viewOf(state, seat))),
  // Random suits seldom meet in a small game, and a successful parry has to come up.
  options: [{ points: 1000 }, { points: 500 }, { points: 750 }, { points: 250 }],
  occasionalForms: ["place", "done"],
  coaxings: {
    unlock: {
      force: "3x Gelgoog (Rookie)",
      options: { points: 750 },
      orders: { parry: "blade", deadlock: "deadlock" },
      forms: ["all", "charge", "melee"],
    },
  },
};
