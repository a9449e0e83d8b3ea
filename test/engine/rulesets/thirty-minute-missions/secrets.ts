import { thirtyMinuteMissions } from "../../../../src/engine/rulesets/thirty-minute-missions/index.js";
import type { State } from "../../../../src/engine/rulesets/thirty-minute-missions/state.js";
import type { Entry } from "../../suite/entry.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";

const { rules } = thirtyMinuteMissions;

export const entry: Entry<State> = {
  // TMM-G5.
  secrets: setUpSecrets((state, seat) => rules.forms(rules.view(state, seat))),
  options: [{ measure: "inches" }, { measure: "centimetres" }, {}],
  occasionalForms: ["place", "done", "phalanx", "grenade", "barge", "husk"],
  coaxings: { husk: { force: "3x Salvager", forms: ["all", "melee"] } },
};
