import { range } from "../../../basics/lists.js";
import { type Choice, choiceOf, choose, type Filling } from "../../../forms/form.js";
import { type IndexedUnit, type MenuRules, unitField, withUnitAt } from "../../../skirmish/forces/menus.js";
import { isNameFree } from "../../../skirmish/forces/unit-names.js";
import type { Edit, UnitRules } from "../../../skirmish/forces/unit-rules.js";
import { numberedName } from "../../../text/pasted.js";
import { count, dotted } from "../../../text/words.js";
import { ABILITIES, describeAbility } from "../data/abilities.js";
import { BUILD, FORCE_SIZE, SHORT_RANGE } from "../data/figures.js";
import { formatDistance, type Measure } from "../distances.js";
import type { Scenario } from "../state.js";
import {
  blankMecha,
  blankWeapon,
  costOf,
  DAMAGE_TYPES,
  type DamageType,
  type Design,
  describeDesign,
  describeWeapon,
  INJURY_DICE,
  PARTS,
  REACHES,
  totalHp,
  traitsOf,
  type Weapon,
} from "./design.js";
import { type Force, problemsAtAnySize } from "./force.js";

const WEAPON_NAMES: Readonly<Record<Weapon["reach"], Record<DamageType, string>>> = {
  ranged: { Kinetic: "Rifle", Energy: "Laser" },
  short: { Kinetic: "Pistol", Energy: "Blaster" },
  melee: { Kinetic: "Blade", Energy: "Sabre" },
};

const TRAIT_SETS = [
  { isFinesse: false, isHeavy: false },
  { isFinesse: true, isHeavy: false },
  { isFinesse: false, isHeavy: true },
  { isFinesse: true, isHeavy: true },
];

function* pick<T>(prompt: string, items: readonly T[], describe: (item: T) => Choice): Filling<T> {
  const choices = items.map((item) => ({ ...describe(item), item }));
  const { item } = yield* choose(choiceOf(prompt, choices));
  return item;
}

function plainly(word: string): Choice {
  return { value: word, label: word };
}

/** TMM-M2. */
function* designMecha(name: string, measure: Measure): Filling<Design> {
  const onSpeed = yield* pick("How fast?", range(BUILD.leastOnSpeed, BUILD.points), (points) => ({
    value: String(points),
    label: `Speed ${formatDistance(points * BUILD.speedPerPoint, measure)}`,
    note: `leaves ${count(BUILD.points - points, "build point")} for HP`,
  }));
  const { hp } = blankMecha(name);
  for (let spent = onSpeed; spent < BUILD.points; spent++) {
    const left = count(BUILD.points - spent, "build point");
    const part = yield* pick(`Which part gets 1 more HP? (${left} left)`, PARTS, plainly);
    hp[part] += 1;
  }
  const resists = yield* pick("Which weapons does it resist?", DAMAGE_TYPES, plainly);
  const ability = yield* pick("Which ability?", [...ABILITIES, undefined], (each) =>
    each ? { ...plainly(each), note: describeAbility(each, measure) } : plainly("None"),
  );
  return { name, speed: onSpeed * BUILD.speedPerPoint, hp, resists, ability, weapons: [] };
}

/** TMM-W2 to TMM-W7. */
function* designWeapon(owner: Design, measure: Measure): Filling<Weapon> {
  const blank = blankWeapon("");
  const reach = yield* pick("What kind of weapon?", REACHES, (reach) => ({
    ...plainly(reach),
    note: dotted(
      reach === "short" && formatDistance(SHORT_RANGE, measure),
      `${costOf({ ...blank, reach })} SP on a d4`,
    ),
  }));
  const die = yield* pick("Which injury die?", INJURY_DICE, (die) => ({
    ...plainly(`d${die}`),
    note: dotted(`hits 1 time in ${die}`, `${costOf({ ...blank, reach, die })} SP`),
  }));
  const type = yield* pick("Which damage type?", DAMAGE_TYPES, plainly);
  const traits = yield* pick("Any traits?", TRAIT_SETS, (each) => ({
    ...plainly(traitsOf(each).join(" ") || "None"),
    note: dotted(
      `${costOf({ ...blank, reach, die, ...each })} SP`,
      each.isFinesse && "hits on 1s when flanking",
      each.isHeavy && "0 to 2 injuries a hit, unresisted",
    ),
  }));
  const taken = owner.weapons.map((weapon) => weapon.name);
  const name = numberedName(WEAPON_NAMES[reach][type], (each) => isNameFree(each, taken));
  return { name, reach, type, die, ...traits };
}

export function unitRules({ roster, measure }: Scenario): UnitRules<Force, Design> {
  return {
    noun: "mecha",
    mostInDraft: 2 * FORCE_SIZE,
    unitsOf: (force) => force,
    withUnits: (_, units) => units,
    problemsAtAnySize: (force) => problemsAtAnySize(force, measure),
    nameOf: ({ name }) => name,
    withName: (design, name) => ({ ...design, name }),
    summarise(design) {
      const { name, speed, ability, weapons } = design;
      const unarmed = weapons.length === 0 && "no weapons";
      const arms = unarmed || weapons.map((weapon) => weapon.name).join(", ");
      const isStock = roster.some((unit) => unit.name === name);
      const weaponsExpected = isStock ? 1 : BUILD.weapons;
      return {
        title: name,
        profile: dotted(describeDesign(design, measure), unarmed),
        brief: dotted(`Speed ${formatDistance(speed, measure)}`, `${totalHp(design)} HP`, arms),
        notes: ability ? [`${ability}: ${describeAbility(ability, measure)}`] : [],
        isUnarmed: weapons.length === 0,
        nextEdit: weapons.length < weaponsExpected ? "arm" : undefined,
      };
    },
    roster: () => roster.map((unit) => ({ ...plainly(unit.name), note: describeDesign(unit, measure), unit })),
    design: (name) => designMecha(name, measure),
    refits: [],
  };
}

export function weaponEdits(
  rules: MenuRules<Force, Design>,
  force: Force,
  { roster, measure }: Scenario,
): Edit<Force>[] {
  /** A roster mecha with other weapons is numbered, so that nobody takes it for the one that they know. */
  function rearmed({ index, unit }: IndexedUnit<Design>, weapons: Weapon[]): Force {
    const taken = [...roster, ...force].map(({ name }) => name);
    const isStock = roster.some(({ name }) => name === unit.name);
    const name = isStock ? numberedName(unit.name, (each) => isNameFree(each, taken)) : unit.name;
    return withUnitAt(rules, force, index, { ...unit, name, weapons });
  }
  return [
    {
      id: "arm",
      label: "Add a weapon",
      unitLabel: "Add a weapon",
      summary: "Its traits set its cost in SP",
      *fill() {
        const whyNot = ({ unit }: IndexedUnit<Design>): string | undefined =>
          unit.weapons.length < BUILD.weapons ? undefined : `${unit.name} has no room. Remove a weapon first.`;
        const member = yield* choose(unitField(rules, force, { whyNot }));
        return rearmed(member, [...member.unit.weapons, yield* designWeapon(member.unit, measure)]);
      },
    },
    {
      id: "disarm",
      label: "Remove a weapon",
      unitLabel: "Remove a weapon",
      summary: "Make room for another",
      *fill() {
        const whyNot = ({ unit }: IndexedUnit<Design>): string | undefined =>
          unit.weapons.length > 0 ? undefined : `${unit.name} has no weapons.`;
        const member = yield* choose(unitField(rules, force, { whyNot }));
        const { weapons } = member.unit;
        const [place] = yield* pick("Which weapon?", [...weapons.entries()], ([index, weapon]) => ({
          value: String(index + 1),
          label: describeWeapon(weapon, measure),
        }));
        return rearmed(member, weapons.toSpliced(place, 1));
      },
    },
  ];
}
