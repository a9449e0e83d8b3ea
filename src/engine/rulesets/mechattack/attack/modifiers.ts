import { ATTACKER, EITHER, type ModifierTable, TARGET } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL } from "../../../skirmish/attacks/pool.js";
import { MAX_UNITS } from "../data/missions.js";
import { DICE_PER_PACK } from "./pools.js";

export type ModifierName =
  | "Novice"
  | "Veteran"
  | "Elite"
  | "packs"
  | "defence"
  | "infantry"
  | "Systems KO"
  | "Transmission KO"
  | "blade"
  | "bases";

export const MODIFIERS: ModifierTable<ModifierName> = {
  Novice: { names: ["novice"], attack: EITHER, melee: EITHER, most: 1, effect: "−1 on every die" },
  Veteran: { names: ["veteran"], attack: EITHER, melee: EITHER, most: 1, effect: "+1 on every die" },
  Elite: { names: ["elite"], attack: EITHER, melee: EITHER, most: 1, effect: "+2 on every die" },
  packs: {
    names: ["pack", "swarm pack"],
    attack: EITHER,
    melee: [],
    most: MAX_POOL / DICE_PER_PACK,
    effect: "swarm packs fired, 4 dice each",
  },
  defence: {
    names: ["defence", "defense", "defence dice"],
    attack: TARGET,
    melee: [],
    most: MAX_POOL,
    effect: "extra dice against missiles",
  },
  infantry: { names: ["infantry"], attack: TARGET, melee: [], most: 1, effect: "any net hit destroys it" },
  "Systems KO": {
    names: ["systems KO"],
    attack: TARGET,
    melee: [],
    most: 1,
    effect: "no PDS, and Effect 1 is rolled again",
  },
  "Transmission KO": {
    names: ["transmission KO"],
    attack: TARGET,
    melee: [],
    most: 1,
    effect: "Effect 2 is rolled again",
  },
  blade: { names: ["melee weapon", "hand weapon"], attack: [], melee: EITHER, most: 1, effect: "+2 dice" },
  bases: { names: ["base"], attack: [], melee: ATTACKER, most: MAX_UNITS, effect: "infantry bases in all" },
};
