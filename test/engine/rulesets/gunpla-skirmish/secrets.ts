import { gunplaSkirmish } from "../../../../src/engine/rulesets/gunpla-skirmish/index.js";
import type { State } from "../../../../src/engine/rulesets/gunpla-skirmish/state.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";
import type { SuiteConfig } from "../../suite/suite-config.js";

export const suiteConfig: SuiteConfig<State> = {
  // GS-G8.
  secrets: setUpSecrets((state, seat) => gunplaSkirmish.rules.forms(gunplaSkirmish.rules.view(state, seat))),
  // Random suits seldom meet in a small game, and a successful parry has to come up.
  options: [{ points: 1000 }, { points: 500 }, { points: 750 }, { points: 250 }],
  designs: [
    {
      force: `Gunner (mobility 1, armour C) with Beam rifle, M68; Duellist (mobility 3, armour D) with Saber, Lance
        Turret (mobility 1, armour B) with Beam cannon, Vulcans; Hulk (mobility 2, armour D)`,
      options: { points: 750 },
    },
  ],
  occasionalForms: ["place", "done"],
  coverageHints: {
    unlock: {
      force: "3x Gelgoog (Rookie)",
      options: { points: 750 },
      orders: { parry: "blade", deadlock: "deadlock" },
      forms: ["all", "charge", "melee"],
    },
  },
};
