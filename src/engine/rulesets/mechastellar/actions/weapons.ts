import { best, present } from "../../../basics/lists.js";
import type { Reason } from "../../../basics/refusal.js";
import { type Description, type Field, optionsOf } from "../../../forms/form.js";
import { fullName } from "../../../text/piece-names.js";
import { dotted } from "../../../text/words.js";
import type { AttackOption } from "../attack/options.js";
import { type Blade, weaponNames } from "../data/weapons.js";
import type { Unit } from "../state.js";

/** The choices that shooting and melee share. */

export function describeTarget(target: Unit, option: AttackOption | undefined): Description {
  const { chance, merit, note, weapon } = present(option, `an attack on ${target.tag}`);
  return { label: fullName(target), note: dotted(note, weapon.name), chance, merit, at: target.at };
}

export function weaponField<Weapon extends Blade>(
  weapons: readonly Weapon[],
  weigh: (weapon: Weapon) => AttackOption,
  whyNot?: (weapon: Weapon) => Reason | undefined,
): Field<Weapon> {
  const field: Field<Weapon> = {
    kind: "weapon",
    prompt: "With which weapon?",
    candidates: weapons,
    whyNot,
    value: ({ name }) => name,
    aliases: weaponNames,
    describe(weapon) {
      const { note, merit } = weigh(weapon);
      return { label: weapon.name, note, merit };
    },
  };
  return { ...field, usual: best(optionsOf(field), (weapon) => weigh(weapon).merit) };
}

export function weaponNamed<T extends { readonly name: string }>(weapons: readonly T[], name: string): T {
  return present(
    weapons.find((weapon) => weapon.name === name),
    name,
  );
}
