import { suggestion } from "../../../skirmish/attacks/combatants.js";
import { type AttackRules, attacksOf } from "../../../skirmish/attacks/definition.js";
import type { Trial } from "../combat/blows.js";
import { ARMOURY } from "../data/armoury.js";
import { PARTS, TO_HIT } from "../data/figures.js";
import { HANGAR } from "../data/roster.js";
import { describeSuit } from "../forces/design.js";
import { narrate } from "../story/narration.js";
import { isGun } from "../unit.js";
import type { View } from "../view.js";
import { measured } from "./board.js";
import { blowBetween, type Conditions, type QuickFighter } from "./conditions.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import type { Blow } from "./pools.js";
import { odds, trialOf } from "./reports.js";
import { combatant, stated } from "./typed.js";
import { describeWeapon } from "./wording.js";

const GUNS = ARMOURY.filter(isGun);
/** A gun can be swung as a club, so melee suggests guns too, after the rest. */
const MELEE_WEAPONS = [...ARMOURY.filter((weapon) => !isGun(weapon)), ...GUNS];

/** A shot and a strike are both one blow at one part. */
const blow: AttackRules<View, ModifierName, QuickFighter, Conditions, Blow, Trial> = {
  details: ["weapon", "part"],
  example: "attacker:7 target:C",
  combatant,
  stated,
  measured,
  pools: blowBetween,
  roll: trialOf,
  tell: (_, trial) => trial.flatMap((event) => narrate(event)),
  odds,
};

export const attacks = attacksOf({
  roster: HANGAR.map((suit) => suggestion(suit.name, describeSuit(suit, ARMOURY))),
  modifiers: MODIFIERS,
  attack: blow,
  melee: blow,
  weapons: (kind) =>
    (kind === "attack" ? GUNS : MELEE_WEAPONS).map((each) => suggestion(each.name, describeWeapon(each), [each.id])),
  parts: PARTS.map((part) => suggestion(part, `hit on ${TO_HIT[part]}+`, [part.replace(/^(left|right) /, "")])),
});
