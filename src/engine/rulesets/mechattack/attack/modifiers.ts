import { ATTACKER, EITHER, inBoth, inMelee, inShots, TARGET } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL } from "../../../skirmish/attacks/pool.js";
import { MAX_UNITS } from "../data/missions.js";
import { DICE_PER_PACK } from "./pools.js";

export const MODIFIERS = {
  Novice: inBoth(EITHER, ["novice"], "−1 on every die"),
  Veteran: inBoth(EITHER, ["veteran"], "+1 on every die"),
  Elite: inBoth(EITHER, ["elite"], "+2 on every die"),
  packs: inShots(EITHER, ["pack", "swarm pack"], "swarm packs fired, 4 dice each", MAX_POOL / DICE_PER_PACK),
  defence: inShots(TARGET, ["defence", "defense", "defence dice"], "extra dice against missiles", MAX_POOL),
  infantry: inShots(TARGET, ["infantry"], "any net hit destroys it"),
  "Systems KO": inShots(TARGET, ["systems KO"], "no PDS, and Effect 1 is rolled again"),
  "Transmission KO": inShots(TARGET, ["transmission KO"], "Effect 2 is rolled again"),
  blade: inMelee(EITHER, ["melee weapon", "hand weapon"], "+2 dice"),
  bases: inMelee(ATTACKER, ["base"], "infantry bases in all", MAX_UNITS),
};

export type ModifierName = keyof typeof MODIFIERS;
