import { ATTACKER, inBoth, inShots, TARGET } from "../../../skirmish/attacks/modifiers.js";
import { AP_DIE, RESISTS_ON } from "../data/figures.js";

export const MODIFIERS = {
  heavy: inBoth(ATTACKER, ["heavy"], "a hit makes 0 to 2 injuries, unresisted"),
  finesse: inBoth(ATTACKER, ["finesse"], "also hits on a 1 when flanking"),
  flanking: inBoth(ATTACKER, ["flanking", "flank", "flanked"], "it and a friend are both next to the target"),
  sharpshooter: inShots(ATTACKER, ["sharpshooter"], "also hits on a 1 at long range"),
  kinetic: inBoth(ATTACKER, ["kinetic"], "the die's damage type"),
  energy: inBoth(ATTACKER, ["energy"], "the die's damage type"),
  rerolls: inBoth(ATTACKER, ["reroll", "ap"], "AP to spend on rerolling failures", AP_DIE),
  resists: inBoth(TARGET, ["resists", "resist", "resistance", "resistant"], `cancels a hit on ${RESISTS_ON}+`),
  shield: inBoth(TARGET, ["shield", "shielded", "phalanx"], "inside a Phalanx shield, which absorbs a Kinetic hit"),
  torso: inBoth(TARGET, ["broken torso"], "has lost its resistance"),
  cm: inBoth(ATTACKER, ["cm", "centimetre", "centimeter"], "distances are in centimetres"),
};

export type ModifierName = keyof typeof MODIFIERS;
