import { present } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import type { Attacks, Odds } from "../../../core/attacks.js";
import { readOption } from "../../../forms/filling.js";
import type { Field } from "../../../forms/form.js";
import { fullName, tagged, whyNotHostile } from "../../../skirmish/pieces.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { count, percent } from "../../../text/words.js";
import { declare, resolveBlow } from "../combat/blows.js";
import { usualStance, whyNotShoot } from "../combat/targets.js";
import { ARMOURY } from "../data/armoury.js";
import { PARTS, TO_HIT } from "../data/figures.js";
import { HANGAR } from "../data/roster.js";
import type { DamageTable } from "../events.js";
import { describeSuit } from "../forces/design.js";
import { armingField, partField, shooting, striking } from "../forms/calling.js";
import type { Unit } from "../state.js";
import { narrate } from "../story/narration.js";
import { describeWeapon } from "../story/unit-card.js";
import { isGun, newActivity, weaponsInHand } from "../unit.js";
import type { View } from "../view.js";
import { MODIFIERS } from "./modifiers.js";
import { chanceOfDamage, chanceToStrikeFirst, outcomesOf } from "./odds.js";
import { aimName, type Blow, meleeName } from "./pools.js";
import { settingOf } from "./typed.js";
import { describeCheck } from "./wording.js";

const GUNS = ARMOURY.filter(isGun);

function oddsOf(attacker: Unit, target: Unit, weapon: string, blow: Blow, notes: readonly string[] = []): Odds {
  const checks = [blow.hit, blow.dodge, ...(blow.penetrate ? [blow.penetrate] : [])];
  return {
    lines: [
      heading(`${fullName(attacker)} against ${fullName(target)}`),
      text(`${weapon} at the ${aimName(target, blow.aim)}${blow.shots > 1 ? `, ${count(blow.shots, "shot")}` : ""}.`),
      ...[...checks.map(describeCheck), ...notes].map(note),
    ],
    outcomes: outcomesOf(target, blow),
    hit: chanceOfDamage(blow),
    hitMeans: "Any damage",
  };
}

function namedOrUsual<T>(field: Field<T>, typed: string | undefined): T {
  return typed === undefined ? present(field.usual, "a usual option") : readOption(field, typed);
}

function whyNotStrike(unit: Unit, target: Unit): string | undefined {
  if (target.wreck?.kind === "meltdown") return `${target.tag} is in Meltdown, and can't be attacked.`;
  if (weaponsInHand(unit).length === 0) return `${unit.tag} has no weapon that it can strike with now.`;
  return target.wreck ? undefined : whyNotHostile(unit.seat, target);
}

export const attacks: Attacks<View> = {
  roster: HANGAR.map((suit) => ({ value: suit.name, label: suit.name, note: describeSuit(suit, ARMOURY) })),
  details: () => ["weapon", "part"],
  example: () => "attacker:7 target:C",
  weapons: (kind) =>
    (kind === "attack" ? GUNS : [...ARMOURY.filter((weapon) => !isGun(weapon)), ...GUNS]).map((weapon) => ({
      value: weapon.name,
      aliases: [weapon.id],
      label: weapon.name,
      note: describeWeapon(weapon),
    })),
  parts: PARTS.map((part) => ({
    value: part,
    aliases: [part.replace(/^(left|right) /, "")],
    label: part,
    note: `hit on ${TO_HIT[part]}+`,
  })),
  modifiers: MODIFIERS,
  check: settingOf,

  quickRoll({ roll }, attack) {
    const { attacker, target, weapon, blow, isAimed } = settingOf(attack);
    const lines: Line[] = [];
    const table: DamageTable = {
      state: { units: [target], fallen: [], trails: [], turn: { number: 0, seat: 0 } },
      roll,
      announce: (event) => lines.push(...narrate(event)),
    };
    if (attack.kind === "melee") declare(table, "strike", attacker, target, meleeName(weapon), blow);
    else declare(table, isAimed ? "aimed" : "snap", attacker, target, weapon.name, blow);
    resolveBlow(table, target, blow);
    return lines;
  },

  quickOdds(attack) {
    const { attacker, target, weapon, blow } = settingOf(attack);
    return oddsOf(attacker, target, attack.kind === "melee" ? meleeName(weapon) : weapon.name, blow);
  },

  boardOdds(view, { kind, attacker: tag, target: targetTag, weapon: weaponName, part }) {
    const actual = tagged(view.units, tag);
    const target = tagged(view.units, targetTag);
    if (actual.wreck) throw new Refusal(`${tag} is out of action.`);
    // Outside its turn, a suit is taken as it will be when that turn begins.
    const unit = actual.seat === view.turn.seat ? actual : { ...actual, activity: newActivity() };
    const stance = usualStance(unit);
    const refusal = kind === "melee" ? whyNotStrike(unit, target) : whyNotShoot(view, unit, target, stance);
    if (refusal) throw new Refusal(refusal);
    const attack = kind === "melee" ? striking(view, unit, target, true) : shooting(view, unit, target, stance);
    const { weapon, aim } = namedOrUsual(armingField(attack), weaponName);
    if (aim !== undefined && part !== undefined)
      throw new Refusal("The part is given twice, once with the weapon. Keep one.");
    const blow = attack.blowOf(weapon, aim ?? namedOrUsual(partField(attack, weapon), part));
    const first = weaponsInHand(target).length > 0 ? chanceToStrikeFirst(unit, target) : 1;
    const notes = [
      `For one strike that is not parried. In contact, ${tag} strikes first ${percent(first)} of the time.`,
    ];
    return oddsOf(unit, target, attack.nameOf(weapon), blow, kind === "melee" ? notes : []);
  },
};
