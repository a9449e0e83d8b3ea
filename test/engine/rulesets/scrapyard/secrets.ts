import { scrapyard } from "../../../example-game/scrapyard/index.js";
import type { State } from "../../../example-game/scrapyard/state.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";
import type { SuiteConfig } from "../../suite/suite-config.js";

export const suiteConfig: SuiteConfig<State> = {
  // SY-G1.
  secrets: setUpSecrets((state, seat) => scrapyard.rules.forms(scrapyard.rules.view(state, seat))),
  options: [{}],
  occasionalForms: ["place", "done"],
};
