import { thirtyMinuteMissions } from "../../../../src/engine/rulesets/thirty-minute-missions/index.js";
import type { State } from "../../../../src/engine/rulesets/thirty-minute-missions/state.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";
import type { SuiteConfig } from "../../suite/suite-config.js";

const { rules } = thirtyMinuteMissions;

export const suiteConfig: SuiteConfig<State> = {
  // TMM-G5.
  secrets: setUpSecrets((state, seat) => rules.forms(rules.view(state, seat))),
  options: [{ measure: "inches" }, { measure: "centimetres" }, {}],
  occasionalForms: ["place", "done", "phalanx", "grenade", "barge", "husk"],
  coverageHints: { husk: { force: "3x Salvager", forms: ["all", "melee"] } },
};
