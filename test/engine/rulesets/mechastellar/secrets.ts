import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import type { State } from "../../../../src/engine/rulesets/mechastellar/state.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";
import type { SuiteConfig } from "../../suite/suite-config.js";

export const suiteConfig: SuiteConfig<State> = {
  // MST-SET-10.
  secrets: setUpSecrets(
    (state, seat) => mechaStellar.rules.forms(mechaStellar.rules.view(state, seat)),
    ({ scenario }) => !scenario.mission.isScattered,
  ),
  options: [{ points: 200 }, { points: 50 }, { points: 100 }, { points: 200 }, { points: 100 }],
  designs: [
    {
      force: "Gunner (Frame 2, Gunner) with Missile, Cannon; Duellist (Frame 3, Raid) with Saber; Hulk (Frame 1)",
      options: { points: 200 },
    },
  ],
  occasionalForms: ["place", "done"],
};
