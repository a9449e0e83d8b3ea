import { scrapyard } from "../../../example-game/scrapyard/index.js";
import type { State } from "../../../example-game/scrapyard/state.js";
import type { Entry } from "../../suite/entry.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";

export const entry: Entry<State> = {
  // SY-G1.
  secrets: setUpSecrets((state, seat) => scrapyard.rules.forms(scrapyard.rules.view(state, seat))),
  options: [{}],
  occasionalForms: ["place", "done"],
};
