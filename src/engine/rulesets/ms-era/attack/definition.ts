import { type AttackRules, attacksOf } from "../../../skirmish/attacks/definition.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { describeDesign } from "../data/design.js";
import { ROSTER } from "../data/roster.js";
import type { View } from "../state.js";
import { measured } from "./board.js";
import { type Conditions, contestOf, plainContest, type QuickFighter } from "./conditions.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import type { Contest } from "./pools.js";
import { odds, report } from "./reports.js";
import { type Exchange, rollUnattended } from "./rolls.js";
import { combatant, stated } from "./typed.js";

/** Up to so many dice in all, which is as many as a real game rolls, an Ace's odds take 20 ms at most. */
const MOST_QUICK_ACE_DICE = 20;

const shot: AttackRules<View, ModifierName, QuickFighter, Conditions, Contest, Exchange> = {
  details: ["range", "cover"],
  example: "attacker:3 target:2",
  combatant,
  stated,
  measured,
  pools: contestOf,
  roll: (table, { pools }) => rollUnattended(table, pools),
  tell: report,
  odds,
  isSlow({ attacker, target, conditions }) {
    const { attack, defence, attackerHasAce, defenderHasAce } = plainContest(attacker, target, conditions);
    return (attackerHasAce || defenderHasAce) && poolSize(attack) + poolSize(defence) > MOST_QUICK_ACE_DICE;
  },
};

export const attacks = attacksOf({
  roster: ROSTER.map((design) => ({ value: design.name, ...describeDesign(design) })),
  modifiers: MODIFIERS,
  attack: shot,
  melee: { ...shot, details: [] },
});
