import { ATTACKER, EITHER, inBoth, inMelee, inShots, TARGET } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL } from "../../../skirmish/attacks/pool.js";

const SCREEN_NAMES = ["screen", "minoffski", "minoffski screen", "minovsky", "minovsky screen"] as const;

export const MODIFIERS = {
  ace: inBoth(EITHER, ["ace"], "rerolls one die"),
  shield: inBoth(TARGET, ["shield"], "+1 defence die, and absorbs a hit", 2),
  arsenal: inShots(ATTACKER, ["arsenal"], "+1 die", 2),
  assault: inMelee(EITHER, ["assault"], "+1 die"),
  damage: inBoth(EITHER, ["damage", "damaged"], "−1 die each", MAX_POOL),
  revenge: inBoth(TARGET, ["revenge", "revenge marker"], "+1 attack die each", MAX_POOL),
  tragedy: inBoth(ATTACKER, ["tragedy", "tragedies"], "+1 die each", MAX_POOL),
  ambush: inBoth(ATTACKER, ["ambush"], "+1 die"),
  cover: inShots(TARGET, ["cover"], "+1 defence die"),
  screen: inShots(TARGET, SCREEN_NAMES, "+1 defence die, unless in cover"),
  pointBlank: inShots(ATTACKER, ["point blank"], "denies cover"),
  artillery: inShots(ATTACKER, ["artillery"], "range is 1 stick longer"),
  funnels: inShots(ATTACKER, ["funnels"], "2 dice, whatever the range or cover"),
  barrage: inShots(ATTACKER, ["barrage"], "5 dice, whatever the range or cover"),
  water: { ...inBoth(EITHER, ["water", "in water"], "cover, and −1 melee die unless a Marine"), attack: TARGET },
  armourForm: inMelee(EITHER, ["MA form", "MA", "mobile armour", "mobile armor"], "−1 die"),
  desperation: inMelee(ATTACKER, ["desperation", "desperate"], "+1 die on the last hit left"),
  shieldDie: inMelee(TARGET, ["shield die"], "has a Shield and takes its die"),
  noShieldDie: inMelee(TARGET, ["no shield die"], "has a Shield but keeps its counter-hits"),
};

export type ModifierName = keyof typeof MODIFIERS;
