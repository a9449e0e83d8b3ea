import type { ModifierTable } from "../../../core/attacks.js";
import { ATTACKER, EITHER, TARGET } from "../../../skirmish/attacks/modifiers.js";

const MOST_HP = 10_000;

// biome-ignore format: a table reads best one row to a line.
const TABLE = {
  aim: { names: ["aim"], attack: ATTACKER, melee: [], most: 3, effect: "+1 Shooting each" },
  focus: { names: ["focus"], attack: ATTACKER, melee: ATTACKER, most: 5, effect: "+1 Shot or die each" },
  strike: { names: ["bonus hit", "decisive strike", "strike"], attack: ATTACKER, melee: ATTACKER, most: 3, effect: "+1 Hit each" },
  blindside: { names: ["blindside"], attack: ATTACKER, melee: ATTACKER, most: 1, effect: "+2 Shots or dice, and no shield" },
  highGround: { names: ["high ground"], attack: ATTACKER, melee: ATTACKER, most: 1, effect: "+2 Shots or dice" },
  gambit: { names: ["gambit", "gunner's gambit"], attack: EITHER, melee: [], most: 1, effect: "+1 Shot, or a target's −1 Evade" },
  indirect: { names: ["indirect"], attack: ATTACKER, melee: [], most: 1, effect: "the target counts as in cover" },
  highSpeed: { names: ["high speed", "high speed attack"], attack: [], melee: ATTACKER, most: 1, effect: "+2 dice, unarmed" },
  shield: { names: ["shield"], attack: TARGET, melee: TARGET, most: 1, effect: "blocks 1 Hit" },
  superShield: { names: ["super shield"], attack: TARGET, melee: TARGET, most: 1, effect: "blocks 2 Hits" },
  throttle: { names: ["full throttle", "throttle"], attack: TARGET, melee: [], most: 1, effect: "+1 Evade" },
  flight: { names: ["flight", "flight mode", "flying"], attack: TARGET, melee: [], most: 1, effect: "+1 Evade" },
  guard: { names: ["guard"], attack: [], melee: TARGET, most: 1, effect: "its shield blocks, and it can't hit back" },
  counter: { names: ["counterattack", "counter"], attack: [], melee: TARGET, most: 1, effect: "it can hit back, with no shield" },
  negate: { names: ["negate", "momentum"], attack: TARGET, melee: ["target", "attacker"], most: 3, effect: "1 Hit cancelled for each Momentum" },
  shooting: { names: ["shooting"], attack: ATTACKER, melee: [], most: 15, typical: 8, effect: "its Shooting, against a roster unit" },
  damage: { names: ["damage", "dmg"], attack: ATTACKER, melee: [], most: MOST_HP, typical: 300, effect: "damage for each Hit" },
  pen: { names: ["pen"], attack: ATTACKER, melee: EITHER, most: 7, typical: 4, effect: "its weapon's PEN" },
  hp: { names: ["hp"], attack: TARGET, melee: ["target", "attacker"], most: MOST_HP, typical: 800, effect: "the HP that it has left" },
  save: { names: ["save", "indomitable"], attack: TARGET, melee: ["target", "attacker"], most: 1, effect: "+1 on its Armor Save" },
} satisfies ModifierTable<string>;

export type ModifierName = keyof typeof TABLE;
export const MODIFIERS: ModifierTable<ModifierName> = TABLE;
