import { suggestion } from "../../../skirmish/attacks/combatants.js";
import { type AttackRules, attacksOf } from "../../../skirmish/attacks/definition.js";
import { ROSTER } from "../data/roster.js";
import { BLADES, GUNS, weaponNames } from "../data/weapons.js";
import { describeBlade, describeDesign, describeGun } from "../forces/profiles.js";
import type { View } from "../state.js";
import { rollAftermath, type WithAftermath } from "./aftermath.js";
import { measuredMelee, measuredShot } from "./board.js";
import { type MeleeConditions, type QuickFighter, type ShotConditions, shotPools } from "./conditions.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import { type Clash, clashOf, type Shot } from "./pools.js";
import { meleeOdds, reportMelee, reportShot, shotOdds } from "./reports.js";
import { type ClashRoll, meleeHarm, rollClash, rollShot, type ShotRoll } from "./rolls.js";
import { combatant, statedMelee, statedShot } from "./typed.js";

const shot: AttackRules<View, ModifierName, QuickFighter, ShotConditions, Shot, WithAftermath<ShotRoll>> = {
  details: ["weapon", "range", "cover"],
  example: "attacker:5 target:6",
  combatant,
  stated: statedShot,
  measured: measuredShot,
  pools: shotPools,
  roll(table, attack) {
    const roll = rollShot(table, "target", attack.pools);
    return { ...roll, aftermath: rollAftermath(table, attack, attack.conditions.gun, roll.hits) };
  },
  tell: reportShot,
  odds: shotOdds,
};

const melee: AttackRules<View, ModifierName, QuickFighter, MeleeConditions, Clash, WithAftermath<ClashRoll>> = {
  details: ["weapon"],
  example: "attacker:4 target:3",
  combatant,
  stated: statedMelee,
  measured: measuredMelee,
  pools: (attacker, target, conditions) => clashOf(attacker, target, conditions.blade, conditions),
  roll(table, attack) {
    const { blade, stance } = attack.conditions;
    const roll = rollClash(table, attack.pools, stance);
    return { ...roll, aftermath: rollAftermath(table, attack, meleeHarm(blade), roll.hits) };
  },
  tell: reportMelee,
  odds: meleeOdds,
};

export const attacks = attacksOf({
  roster: ROSTER.map(describeDesign),
  modifiers: MODIFIERS,
  attack: shot,
  melee,
  weapons: (kind) =>
    kind === "attack"
      ? Object.values(GUNS).map((gun) => suggestion(gun.name, describeGun(gun), weaponNames(gun)))
      : Object.values(BLADES).map((blade) => suggestion(blade.name, describeBlade(blade), weaponNames(blade))),
});
