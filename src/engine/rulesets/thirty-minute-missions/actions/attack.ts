import { z } from "zod";
import { best, present } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import type { AttackKind } from "../../../core/attacks.js";
import { choose, type Description, type Field } from "../../../forms/form.js";
import { targetField } from "../../../skirmish/actions/fields.js";
import type { TargetChoices } from "../../../skirmish/actions/targeted-action.js";
import type { FieldsOf } from "../../../skirmish/events.js";
import { theOneNamed } from "../../../text/names.js";
import { fullName } from "../../../text/piece-names.js";
import { count, dotted, percent } from "../../../text/words.js";
import { partField, weaponNumber } from "../attack/choices.js";
import { chanceToInjure } from "../attack/odds.js";
import {
  attackCost,
  bestWeapon,
  strikeAt,
  WEAPON_NOUNS,
  weaponsFor,
  whyNotAttack,
  whyNotPay,
  whyOutOfReach,
  yieldOf,
} from "../attack/targets.js";
import { attacked } from "../combat/declarations.js";
import { markStrike, resolveStrike } from "../combat/strikes.js";
import { PARTS, type Weapon } from "../data/design.js";
import { isGrenade } from "../forces/design.js";
import type { SeatView, Unit } from "../state.js";
import { healthOf } from "../unit.js";
import { defineTargetedAction, spend } from "./acting.js";

/** An attack with no kind is an all-out one, with any weapon. */
type KindOrAny = AttackKind | undefined;

function describeAttack(
  view: SeatView,
  unit: Unit,
  weapon: Weapon,
  target: Unit,
  kind: KindOrAny,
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
  const stoppedBy = strike.isShielded ? "shield" : undefined;
  // Only mechas count towards victory.
  return { note, chance, stoppedBy, at: target.at, merit: yieldOf(strike) - Number(target.kind === "roy roy") };
}

function victimField(view: SeatView, unit: Unit, kind: KindOrAny): Field<Unit> {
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

function weaponField(view: SeatView, unit: Unit, target: Unit, kind: KindOrAny): Field<Weapon> {
  return {
    kind: "weapon",
    prompt: "With which weapon?",
    candidates: unit.weapons,
    whyNot: (weapon) =>
      kind && !weaponsFor(unit, kind).includes(weapon)
        ? () => `The ${weapon.name} is not a ${WEAPON_NOUNS[kind]}. Use /${kind === "melee" ? "attack" : "melee"}.`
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

const ATTACK_FIELDS = {
  weapon: z.string(),
  /** Named in advance, in place of the question (TMM-N3). */
  part: z.enum(PARTS).optional(),
  /** The attack repeats while the unit's SP and the target last. */
  isAllOut: z.boolean(),
};

/** How an attack is chosen: the unit, its target, its weapon, and perhaps the part to injure. */
function attackChoices(
  kind: KindOrAny,
  none: string,
): TargetChoices<SeatView, Unit, Unit, FieldsOf<typeof ATTACK_FIELDS>> {
  return {
    prompt: "Attack with which unit?",
    none,
    whyNot(view, unit) {
      if (weaponsFor(unit, kind).length === 0)
        return () => `${unit.tag} has no ${kind ? WEAPON_NOUNS[kind] : "weapon"}.`;
      if (kind) return undefined;
      const cheapest = Math.min(...unit.weapons.map((weapon) => attackCost(view, unit, weapon)));
      return whyNotPay(view, unit, 2 * cheapest, "Attacking twice");
    },
    leadsTo: (view, unit) => victimField(view, unit, kind),
    *fill(view, unit, target) {
      const weapon = yield* choose(weaponField(view, unit, target, kind));
      const part = target.kind === "mecha" ? yield* choose(partField(target)) : "later";
      return { weapon: weapon.name, part: part === "later" ? undefined : part, isAllOut: !kind };
    },
  };
}

/** TMM-A8, TMM-X4. */
export const shoot = defineTargetedAction("attack", {
  id: "shoot",
  label: "Shoot",
  verb: "attack",
  summary: "One attack with a ranged weapon",
  ...attackChoices("attack", "None of your units has both a target in sight and the SP to shoot."),
  fields: ATTACK_FIELDS,
  perform(table, unit, target, action) {
    const { state } = table;
    const weapon = present(
      unit.weapons.find(({ name }) => name === action.weapon),
      "the chosen weapon",
    );
    const isMelee = weapon.reach === "melee";
    do {
      const cost = attackCost(state, unit, weapon);
      spend(table, unit, cost);
      table.announce(attacked({ unit, target, weapon: weapon.name, isMelee, cost }));
      const injuries = resolveStrike(table, unit, target, strikeAt(state, unit, weapon, target), action.part);
      markStrike(state, isMelee ? "melee" : "shot", unit, target, injuries);
      if (isMelee && unit.ability === "Mobile") unit.freeMoves += 1;
    } while (action.isAllOut && state.units.includes(target) && !whyNotAttack(state, unit, weapon, target));
  },
});

export const melee = shoot.variant({
  id: "melee",
  label: "Melee",
  verb: "melee",
  summary: "One attack on a neighbour with a melee weapon",
  ...attackChoices("melee", "None of your units is next to an enemy with a melee weapon and the SP for it."),
});

export const allOut = shoot.variant({
  id: "allout",
  label: "All-out",
  verb: "attack",
  summary: "Attack one target again and again while SP last",
  ...attackChoices(undefined, "None of your units has a target and the SP to attack it twice."),
});
