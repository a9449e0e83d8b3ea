import type { ModifierRule } from "../../../core/attacks.js";
import { ATTACKER, EITHER, type Modifiers, TARGET } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL } from "../../../skirmish/attacks/pool.js";

export const MODIFIERS = {
  ace: { names: ["ace"], attack: EITHER, melee: EITHER, most: 1, effect: "rerolls one die" },
  shield: { names: ["shield"], attack: TARGET, melee: TARGET, most: 2, effect: "+1 defence die, and absorbs a hit" },
  arsenal: { names: ["arsenal"], attack: ATTACKER, melee: [], most: 2, effect: "+1 die" },
  assault: { names: ["assault"], attack: [], melee: EITHER, most: 1, effect: "+1 die" },
  damage: { names: ["damage", "damaged"], attack: EITHER, melee: EITHER, most: MAX_POOL, effect: "−1 die each" },
  revenge: {
    names: ["revenge", "revenge marker"],
    attack: TARGET,
    melee: TARGET,
    most: MAX_POOL,
    effect: "+1 attack die each",
  },
  tragedy: {
    names: ["tragedy", "tragedies"],
    attack: ATTACKER,
    melee: ATTACKER,
    most: MAX_POOL,
    effect: "+1 die each",
  },
  ambush: { names: ["ambush"], attack: ATTACKER, melee: ATTACKER, most: 1, effect: "+1 die" },
  cover: { names: ["cover"], attack: TARGET, melee: [], most: 1, effect: "+1 defence die" },
  screen: {
    names: ["screen", "minoffski", "minoffski screen", "minovsky", "minovsky screen"],
    attack: TARGET,
    melee: [],
    most: 1,
    effect: "+1 defence die, unless in cover",
  },
  pointBlank: { names: ["point blank"], attack: ATTACKER, melee: [], most: 1, effect: "denies cover" },
  artillery: { names: ["artillery"], attack: ATTACKER, melee: [], most: 1, effect: "range is 1 stick longer" },
  funnels: { names: ["funnels"], attack: ATTACKER, melee: [], most: 1, effect: "2 dice, whatever the range or cover" },
  barrage: { names: ["barrage"], attack: ATTACKER, melee: [], most: 1, effect: "5 dice, whatever the range or cover" },
  water: {
    names: ["water", "in water"],
    attack: TARGET,
    melee: EITHER,
    most: 1,
    effect: "cover, and −1 melee die unless a Marine",
  },
  armourForm: {
    names: ["MA form", "MA", "mobile armour", "mobile armor"],
    attack: [],
    melee: EITHER,
    most: 1,
    effect: "−1 die",
  },
  desperation: {
    names: ["desperation", "desperate"],
    attack: [],
    melee: ATTACKER,
    most: 1,
    effect: "+1 die on the last hit left",
  },
  shieldDie: { names: ["shield die"], attack: [], melee: TARGET, most: 1, effect: "has a Shield and takes its die" },
  noShieldDie: {
    names: ["no shield die"],
    attack: [],
    melee: TARGET,
    most: 1,
    effect: "has a Shield but keeps its counter-hits",
  },
} as const satisfies Record<string, ModifierRule>;

export type FighterModifiers = Modifiers<keyof typeof MODIFIERS>;
