import type { Roller } from "../../../core/table.js";
import { suggestion } from "../../../skirmish/attacks/combatants.js";
import { type AttackRules, attacksOf } from "../../../skirmish/attacks/definition.js";
import { type BattleEvent, newBattle } from "../../../skirmish/battle.js";
import { eventRules } from "../../../skirmish/events.js";
import { scored } from "../../../skirmish/score.js";
import { measured } from "../attack/board.js";
import { blowBetween, type Conditions, type QuickFighter, weaponName } from "../attack/conditions.js";
import { MODIFIERS, type ModifierName } from "../attack/modifiers.js";
import { type Blow, withoutSide } from "../attack/pools.js";
import { type Attack, odds, toldApart } from "../attack/reports.js";
import { combatant, stated } from "../attack/typed.js";
import { ARMOURY } from "../data/armoury.js";
import { PARTS, TO_HIT } from "../data/figures.js";
import { HANGAR } from "../data/roster.js";
import { describeSuit, describeWeapon } from "../forces/design.js";
import type { View } from "../state.js";
import { isGun } from "../unit.js";
import { BLOW_EVENTS, declare, resolveBlow } from "./blows.js";
import type { DamageTable } from "./damage.js";

/** This is not in attack/, as a quick roll also applies its damage. */

const GUNS = ARMOURY.filter(isGun);
/** A gun can be swung as a club, so melee suggests guns too, after the rest. */
const MELEE_WEAPONS = [...ARMOURY.filter((weapon) => !isGun(weapon)), ...GUNS];

const { narrate } = eventRules([scored, ...BLOW_EVENTS]);

/** Damage rolls dice of its own, so a quick roll applies its blow to a copy of the target. Returns what happened to that. */
function rollOnCopy({ roll }: Roller, attack: Attack): BattleEvent[] {
  const { conditions, pools } = attack;
  const sides = toldApart(attack);
  const target = structuredClone(sides.target);
  const events: BattleEvent[] = [];
  const state = { ...newBattle(undefined, {}), units: [target] };
  const table: DamageTable = { state, roll, announce: (event) => events.push(event) };
  const shotStyle = conditions.shot?.isAimed ? "aimed" : "snap";
  declare(table, conditions.shot ? shotStyle : "strike", sides.attacker, target, weaponName(conditions), pools);
  resolveBlow(table, target, pools);
  return events;
}

/** A shot and a strike are both one blow at one part. */
const blow: AttackRules<View, ModifierName, QuickFighter, Conditions, Blow, BattleEvent[]> = {
  details: ["weapon", "part"],
  example: "attacker:7 target:C",
  combatant,
  stated,
  measured,
  pools: blowBetween,
  roll: rollOnCopy,
  tell: (_, events) => events.flatMap(narrate),
  odds,
};

export const attacks = attacksOf({
  roster: HANGAR.map((suit) => suggestion(suit.name, describeSuit(suit, ARMOURY))),
  modifiers: MODIFIERS,
  attack: blow,
  melee: blow,
  weapons: (kind) =>
    (kind === "attack" ? GUNS : MELEE_WEAPONS).map((each) => suggestion(each.name, describeWeapon(each), [each.id])),
  parts: PARTS.map((part) => suggestion(part, `hit on ${TO_HIT[part]}+`, [withoutSide(part)])),
});
