import { best, present } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import type { AttackKind } from "../../../core/attacks.js";
import { choose, type Description, type Field, type Filling, type Form } from "../../../forms/form.js";
import { fullName, targetField } from "../../../skirmish/pieces.js";
import { theOneNamed } from "../../../text/names.js";
import { count, dotted, percent } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { partField, weaponNumber } from "../attack/choices.js";
import { chanceToInjure } from "../attack/odds.js";
import {
  attackCost,
  bestWeapon,
  strikeAt,
  weaponsFor,
  whyNotAttack,
  whyNotPay,
  whyOutOfReach,
  yieldOf,
} from "../combat/targets.js";
import { isGrenade, type Weapon } from "../forces/design.js";
import type { Unit } from "../state.js";
import type { SeatView } from "../view.js";
import { healthOf, unitField } from "./fields.js";

/** An attack with no kind is an all-out one, with any weapon. */
type Style = AttackKind | undefined;

const WEAPON_WORDS = { attack: "ranged weapon", melee: "melee weapon" } as const;

function describeAttack(
  view: SeatView,
  unit: Unit,
  weapon: Weapon,
  target: Unit,
  kind: Style,
): Omit<Description, "label"> {
  const strike = strikeAt(view, unit, weapon, target);
  const cost = attackCost(view, unit, weapon);
  const chance = chanceToInjure(strike);
  const note = dotted(
    kind ? `${percent(chance)} to injure` : `${count(Math.floor(unit.sp / cost), "attack")} at ${percent(chance)}`,
    `${weapon.name}, ${cost} SP`,
    strike.onOnes,
    strike.isShielded ? "hits its shield" : strike.isResisted && "resisted",
    healthOf(target),
  );
  // Only mechas count towards victory.
  return { note, chance, at: target.at, merit: yieldOf(strike) - Number(target.kind === "roy roy") };
}

function victimField(view: SeatView, unit: Unit, kind: Style): Field<Unit> {
  return targetField(view.units, unit, {
    prompt: `Whom does ${unit.tag} attack?`,
    none: `${unit.tag} has nothing to attack.`,
    whyNot(target) {
      if (bestWeapon(view, unit, target, kind)) return undefined;
      // The weapon that comes nearest to being usable gives the most useful reason.
      const weapon = best(weaponsFor(unit, kind), (each) => -Number(Boolean(whyOutOfReach(view, unit, each, target))));
      return whyNotAttack(view, unit, present(weapon, "a weapon"), target);
    },
    describe(target) {
      const weapon = present(bestWeapon(view, unit, target, kind), "a usable weapon");
      return { label: fullName(target), ...describeAttack(view, unit, weapon, target, kind) };
    },
  });
}

function weaponField(view: SeatView, unit: Unit, target: Unit, kind: Style): Field<Weapon> {
  return {
    kind: "weapon",
    prompt: "With which weapon?",
    candidates: unit.weapons,
    whyNot: (weapon) =>
      kind && !weaponsFor(unit, kind).includes(weapon)
        ? `The ${weapon.name} is not a ${WEAPON_WORDS[kind]}. Use /${kind === "melee" ? "attack" : "melee"}.`
        : whyNotAttack(view, unit, weapon, target),
    usual: bestWeapon(view, unit, target, kind),
    value: (weapon) => weaponNumber(unit, weapon),
    aliases: ({ name }) => [name],
    read(text) {
      if (unit.ability === "Bombardier" && isGrenade(text)) throw new Refusal("Throw one with /use action:Grenade.");
      return theOneNamed(text, unit.weapons, ({ name }) => [name], `a weapon of ${unit.tag}`);
    },
    describe: (weapon) => ({ label: weapon.name, ...describeAttack(view, unit, weapon, target, kind) }),
  };
}

function whyUnarmed(unit: Unit, kind: Style): string | undefined {
  return weaponsFor(unit, kind).length > 0 ? undefined : `${unit.tag} has no ${kind ? WEAPON_WORDS[kind] : "weapon"}.`;
}

function whyNotTwice(view: SeatView, unit: Unit): string | undefined {
  const cheapest = Math.min(...unit.weapons.map((weapon) => attackCost(view, unit, weapon)));
  return whyNotPay(view, unit, 2 * cheapest, "Attacking twice");
}

function* fillAttack(view: SeatView, kind: Style, none: string): Filling<Action> {
  const unit = yield* choose(
    unitField(view, {
      prompt: "Attack with which unit?",
      none,
      whyNot: (each) => whyUnarmed(each, kind) ?? (kind ? undefined : whyNotTwice(view, each)),
      leadsTo: (each) => victimField(view, each, kind),
    }),
  );
  const target = yield* choose(victimField(view, unit, kind));
  const weapon = yield* choose(weaponField(view, unit, target, kind));
  const part = target.kind === "mecha" ? yield* choose(partField(target)) : "later";
  return {
    type: "attack",
    unit: unit.tag,
    target: target.tag,
    weapon: weapon.name,
    part: part === "later" ? undefined : part,
    isAllOut: kind === undefined,
  };
}

export function shootForm(view: SeatView): Form<Action> {
  return {
    id: "shoot",
    label: "Shoot",
    verb: "attack",
    summary: "One attack with a ranged weapon",
    fill: () => fillAttack(view, "attack", "None of your units has both a target in sight and the SP to shoot."),
  };
}

export function meleeForm(view: SeatView): Form<Action> {
  return {
    id: "melee",
    label: "Melee",
    verb: "melee",
    summary: "One attack on a neighbour with a melee weapon",
    fill: () =>
      fillAttack(view, "melee", "None of your units is next to an enemy with a melee weapon and the SP for it."),
  };
}

export function allOutForm(view: SeatView): Form<Action> {
  return {
    id: "allout",
    label: "All-out",
    verb: "attack",
    summary: "Attack one target again and again while SP last",
    fill: () => fillAttack(view, undefined, "None of your units has a target and the SP to attack it twice."),
  };
}
