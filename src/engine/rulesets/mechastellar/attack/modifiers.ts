import { ATTACKER, EITHER, inBoth, inMelee, inShots, TARGET } from "../../../skirmish/attacks/modifiers.js";

const MOST_HP = 10_000;

/** A Counterattack can hurt the attacker, so in a melee it has defences too. */
const FOR_ANY_VICTIM = { melee: ["target", "attacker"] } as const;

export const MODIFIERS = {
  aim: inShots(ATTACKER, ["aim"], "+1 Shooting each", 3),
  focus: inBoth(ATTACKER, ["focus"], "+1 Shot or die each", 5),
  strike: inBoth(ATTACKER, ["bonus hit", "decisive strike", "strike"], "+1 Hit each", 3),
  blindside: inBoth(ATTACKER, ["blindside"], "+2 Shots or dice, and no shield"),
  highGround: inBoth(ATTACKER, ["high ground"], "+2 Shots or dice"),
  gambit: inShots(EITHER, ["gambit", "gunner's gambit"], "+1 Shot, or a target's −1 Evade"),
  indirect: inShots(ATTACKER, ["indirect"], "the target counts as in cover"),
  highSpeed: inMelee(ATTACKER, ["high speed", "high speed attack"], "+2 dice, unarmed"),
  shield: inBoth(TARGET, ["shield"], "blocks 1 Hit"),
  superShield: inBoth(TARGET, ["super shield"], "blocks 2 Hits"),
  throttle: inShots(TARGET, ["full throttle", "throttle"], "+1 Evade"),
  flight: inShots(TARGET, ["flight", "flight mode", "flying"], "+1 Evade"),
  guard: inMelee(TARGET, ["guard"], "its shield blocks, and it can't hit back"),
  counter: inMelee(TARGET, ["counterattack", "counter"], "it can hit back, with no shield"),
  negate: { ...inShots(TARGET, ["negate", "momentum"], "1 Hit cancelled for each Momentum", 3), ...FOR_ANY_VICTIM },
  shooting: { ...inShots(ATTACKER, ["shooting"], "its Shooting, against a roster unit", 15), typical: 8 },
  damage: { ...inShots(ATTACKER, ["damage", "dmg"], "damage for each Hit", MOST_HP), typical: 300 },
  pen: { ...inShots(ATTACKER, ["pen"], "its weapon's PEN", 7), melee: EITHER, typical: 4 },
  hp: { ...inShots(TARGET, ["hp"], "the HP that it has left", MOST_HP), ...FOR_ANY_VICTIM, typical: 800 },
  save: { ...inShots(TARGET, ["save", "indomitable"], "+1 on its Armor Save"), ...FOR_ANY_VICTIM },
};

export type ModifierName = keyof typeof MODIFIERS;
