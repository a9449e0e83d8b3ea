import type { ModifierRule, ModifierTable, Role } from "../../../core/attacks.js";
import { ATTACKER, TARGET } from "../../../skirmish/attacks/modifiers.js";
import { AP_DIE, RESISTS_ON } from "../data/figures.js";

function always(roles: readonly Role[], effect: string, ...names: ModifierRule["names"]): ModifierRule {
  return { names, attack: roles, melee: roles, most: 1, effect };
}

export const MODIFIERS = {
  heavy: always(ATTACKER, "a hit makes 0 to 2 injuries, unresisted", "heavy"),
  finesse: always(ATTACKER, "also hits on a 1 when flanking", "finesse"),
  flanking: always(ATTACKER, "it and a friend are both next to the target", "flanking", "flank", "flanked"),
  sharpshooter: { ...always(ATTACKER, "also hits on a 1 at long range", "sharpshooter"), melee: [] },
  kinetic: always(ATTACKER, "the die's damage type", "kinetic"),
  energy: always(ATTACKER, "the die's damage type", "energy"),
  rerolls: { ...always(ATTACKER, "AP to spend on rerolling failures", "reroll", "ap"), most: AP_DIE },
  resists: always(TARGET, `cancels a hit on ${RESISTS_ON}+`, "resists", "resist", "resistance", "resistant"),
  shield: always(TARGET, "inside a Phalanx shield, which absorbs a Kinetic hit", "shield", "shielded", "phalanx"),
  torso: always(TARGET, "has lost its resistance", "broken torso"),
  cm: always(ATTACKER, "distances are in centimetres", "cm", "centimetre", "centimeter"),
} satisfies ModifierTable<string>;

export type ModifierName = keyof typeof MODIFIERS;
