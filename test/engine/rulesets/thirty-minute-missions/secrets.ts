import type { Action } from "../../../../src/engine/rulesets/thirty-minute-missions/actions.js";
import type { Event } from "../../../../src/engine/rulesets/thirty-minute-missions/events.js";
import { formsOf } from "../../../../src/engine/rulesets/thirty-minute-missions/forms/all.js";
import type { State } from "../../../../src/engine/rulesets/thirty-minute-missions/state.js";
import { viewOf } from "../../../../src/engine/rulesets/thirty-minute-missions/view.js";
import type { Entry } from "../../suite/entry.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";

export const entry: Entry<State, Action, Event> = {
  // TMM-G5.
  secrets: setUpSecrets((state, seat) => formsOf(viewOf(state, seat))),
  options: [{ measure: "inches" }, { measure: "centimetres" }, {}],
  occasionalForms: ["place", "done", "phalanx", "grenade", "barge", "husk"],
  coaxings: { husk: { force: "3x Salvager", forms: ["all", "melee"] } },
};
