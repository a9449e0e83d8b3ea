import { range } from "../../../../src/engine/basics/lists.js";
import { mechAttack } from "../../../../src/engine/rulesets/mechattack/index.js";
import type { State } from "../../../../src/engine/rulesets/mechattack/state.js";
import { setUpSecrets } from "../../suite/set-up-secrets.js";
import type { SuiteConfig } from "../../suite/suite-config.js";

export const suiteConfig: SuiteConfig<State> = {
  // MA-T9.
  secrets: setUpSecrets((state, seat) => mechAttack.rules.forms(mechAttack.rules.view(state, seat))),
  // Random play seldom launches at a unit with readied swarms. Every sixth game has ready-made forces and asks every
  // question, so those are played at 8 points, where every force has swarms.
  options: range(1, 4).flatMap(() => [8, 6, 6, 12, 6, 6].map((points) => ({ points }))),
  occasionalForms: ["place", "done"],
  coverageHints: {
    // The target must have different weapons to choose between.
    "Weapon to destroy": {
      force: "2x Archer (size 2) with 2x Class 1, GMS, Swarm",
      options: { points: 12 },
      orders: { destroy: "ask" },
      forms: ["fire"],
    },
  },
};
