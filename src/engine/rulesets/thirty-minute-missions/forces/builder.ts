import { range } from "../../../basics/lists.js";
import { choiceOf, choose, type Filling } from "../../../forms/form.js";
import { scenarioBuilder } from "../../../skirmish/forces/builder.js";
import { chooseUnit, type IndexedUnit, unitEdit } from "../../../skirmish/forces/edits.js";
import { NAME_PROPERTY, problemsAmong, type RuleCheck, unitList } from "../../../skirmish/forces/tables.js";
import { isNameFree } from "../../../skirmish/forces/unit-names.js";
import type { MenuEdit, Summary } from "../../../skirmish/forces/unit-rules.js";
import { note } from "../../../text/lines.js";
import { normalise } from "../../../text/names.js";
import { numberedName } from "../../../text/pasted.js";
import { count, dotted } from "../../../text/words.js";
import { describeAbility } from "../data/abilities.js";
import { DAMAGE_TYPES, type DamageType, type Design, PARTS, type Weapon } from "../data/design.js";
import { formatDistance, type Measure } from "../data/distances.js";
import { BUILD, FORCE_SIZE, MOST_BOMBARDIERS, SHORT_RANGE } from "../data/figures.js";
import { READY_MADE } from "../data/ready-made.js";
import {
  blankMecha,
  blankWeapon,
  costOf,
  describeDesign,
  describeWeapon,
  type Force,
  type Limits,
  totalHp,
  traitsOf,
} from "./design.js";
import { ABILITY, DAMAGE_TYPE, DIE, lineOf, NOTATION, parseForce, REACH, SLOTS } from "./notation.js";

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

/** TMM-M2. */
function checkDesign(design: Design, measure: Measure): RuleCheck[] {
  const { name, speed, weapons } = design;
  const onSpeed = speed / BUILD.speedPerPoint;
  const spent = onSpeed + totalHp(design) - PARTS.length;
  const step = formatDistance(BUILD.speedPerPoint, measure);
  if (!Number.isInteger(onSpeed)) return [`${name}'s Speed must be a multiple of ${step}.`];
  return [
    onSpeed < BUILD.leastOnSpeed &&
      `${name} needs a Speed of at least ${formatDistance(BUILD.leastOnSpeed * BUILD.speedPerPoint, measure)}.`,
    PARTS.some((part) => design.hp[part] < 1) && `Each of ${name}'s parts needs at least 1 HP.`,
    spent !== BUILD.points &&
      `${name} spends ${count(spent, "build point")}, and must spend ${BUILD.points}. Each buys ${step} of Speed or 1 more HP for a part.`,
    weapons.length > BUILD.weapons && `${name} can carry at most ${BUILD.weapons} weapons.`,
    new Set(weapons.map((weapon) => normalise(weapon.name))).size < weapons.length &&
      `${name}'s weapons need different names.`,
  ];
}

/** TMM-M5. */
function checkBombardiers(force: Force): RuleCheck {
  const { length } = force.filter(({ ability }) => ability === "Bombardier");
  return length > MOST_BOMBARDIERS && `A force can have at most ${count(MOST_BOMBARDIERS, "Bombardier")}.`;
}

function summarise(design: Design, { roster, measure }: Limits): Summary {
  const { name, speed, ability, weapons } = design;
  const unarmed = weapons.length === 0 && "no weapons";
  const arms = unarmed || weapons.map((weapon) => weapon.name).join(", ");
  const weaponsExpected = roster.some((unit) => unit.name === name) ? 1 : BUILD.weapons;
  return {
    title: name,
    profile: dotted(describeDesign(design, measure), unarmed),
    brief: dotted(`Speed ${formatDistance(speed, measure)}`, `${totalHp(design)} HP`, arms),
    notes: ability ? [`${ability}: ${describeAbility(ability, measure)}`] : [],
    isUnarmed: weapons.length === 0,
    nextEdit: weapons.length < weaponsExpected ? "arm" : undefined,
  };
}

/** TMM-M2. */
function* designMecha(name: string, measure: Measure): Filling<Design> {
  const speeds = range(BUILD.leastOnSpeed, BUILD.points).map((points) => ({
    value: String(points),
    label: `Speed ${formatDistance(points * BUILD.speedPerPoint, measure)}`,
    note: `leaves ${count(BUILD.points - points, "build point")} for HP`,
    unit: { ...blankMecha(name), speed: points * BUILD.speedPerPoint },
  }));
  let mecha: Design = yield* chooseUnit("How fast?", speeds);
  for (let left = BUILD.points - mecha.speed / BUILD.speedPerPoint; left > 0; left--) {
    const { hp } = mecha;
    const parts = PARTS.map((part) => ({
      value: part,
      label: part,
      unit: { ...mecha, hp: { ...hp, [part]: hp[part] + 1 } },
    }));
    mecha = yield* chooseUnit(`Which part gets 1 more HP? (${count(left, "build point")} left)`, parts);
  }
  const resistances = DAMAGE_TYPES.map((resists) => ({ value: resists, label: resists, unit: { ...mecha, resists } }));
  mecha = yield* chooseUnit("Which weapons does it resist?", resistances);
  const abilities = ABILITY.choices(mecha, (ability) => describeAbility(ability, measure));
  return yield* chooseUnit("Which ability?", [...abilities, { value: "None", label: "None", unit: mecha }]);
}

/** TMM-W2 to TMM-W7. */
function* designWeapon(owner: Design, measure: Measure): Filling<Weapon> {
  const reaches = REACH.choices(blankWeapon(""), (reach, changed) =>
    dotted(reach === "short" && formatDistance(SHORT_RANGE, measure), `${costOf(changed)} SP on a d4`),
  );
  let weapon = yield* chooseUnit("What kind of weapon?", reaches);
  const dice = DIE.choices(weapon, (die, changed) => dotted(`hits 1 time in ${die}`, `${costOf(changed)} SP`));
  weapon = yield* chooseUnit("Which injury die?", dice);
  weapon = yield* chooseUnit("Which damage type?", DAMAGE_TYPE.choices(weapon));
  const traitSets = TRAIT_SETS.map((traits) => {
    const unit = { ...weapon, ...traits };
    const label = traitsOf(traits).join(" ") || "None";
    const finesse = traits.isFinesse && "hits on 1s when flanking";
    const heavy = traits.isHeavy && "0 to 2 injuries a hit, unresisted";
    return { value: label, label, note: dotted(`${costOf(unit)} SP`, finesse, heavy), unit };
  });
  weapon = yield* chooseUnit("Any traits?", traitSets);
  const taken = owner.weapons.map(({ name }) => name);
  return { ...weapon, name: numberedName(WEAPON_NAMES[weapon.reach][weapon.type], (each) => isNameFree(each, taken)) };
}

/** A roster mecha with other weapons is numbered, so that nobody takes it for the one that they know. */
function rearmed(force: Force, { index, unit }: IndexedUnit<Design>, weapons: Weapon[], { roster }: Limits): Force {
  const taken = [...roster, ...force].map(({ name }) => name);
  const isStock = roster.some(({ name }) => name === unit.name);
  const name = isStock ? numberedName(unit.name, (each) => isNameFree(each, taken)) : unit.name;
  return force.with(index, { ...unit, name, weapons });
}

function editsIn(limits: Limits): MenuEdit<Force, Design>[] {
  return [
    unitEdit({
      id: "arm",
      label: "Add a weapon",
      summary: "Its traits set its cost in SP",
      whyNot: ({ unit }) =>
        unit.weapons.length < BUILD.weapons ? undefined : `${unit.name} has no room. Remove a weapon first.`,
      *change(chosen, force) {
        const weapon = yield* designWeapon(chosen.unit, limits.measure);
        return rearmed(force, chosen, [...chosen.unit.weapons, weapon], limits);
      },
    }),
    unitEdit({
      id: "disarm",
      label: "Remove a weapon",
      summary: "Make room for another",
      whyNot: ({ unit }) => (unit.weapons.length > 0 ? undefined : `${unit.name} has no weapons.`),
      *change(chosen, force) {
        const { weapons } = chosen.unit;
        const labels = weapons.map((weapon) => describeWeapon(weapon, limits.measure));
        const choices = labels.map((label, index) => ({ value: String(index + 1), label, index }));
        const { index } = yield* choose(choiceOf("Which weapon?", choices));
        return rearmed(force, chosen, weapons.toSpliced(index, 1), limits);
      },
    }),
  ];
}

export const forces = scenarioBuilder(NOTATION, (limits: Limits) => {
  const { roster, measure } = limits;
  const rules = unitList<Design>({
    ...NAME_PROPERTY,
    noun: "mecha",
    statsExample: "speed 6, arm 2 with Pike (melee, d6)",
    mostInDraft: 2 * FORCE_SIZE,
    roster,
    readyMade: READY_MADE,
    slots: SLOTS,
    parse: (draft, findModel) => parseForce(draft, limits, findModel),
    lineOf: (design) => lineOf(design, limits),
    checkUnits: (force) => force.flatMap((design) => checkDesign(design, measure)),
    describe: (design) => describeDesign(design, measure),
    summarise: (design) => summarise(design, limits),
    design: (name) => designMecha(name, measure),
    edits: editsIn(limits),
  });
  return {
    ...rules,
    // TMM-G2.
    problems: (force) =>
      problemsAmong([
        force.length > FORCE_SIZE && `A force is ${FORCE_SIZE} mechas, and this has ${force.length}.`,
        checkBombardiers(force),
        ...rules.problems(force),
      ]),
    whyIncomplete: ({ length }) =>
      length < FORCE_SIZE ? `A force is ${FORCE_SIZE} mechas. Add ${FORCE_SIZE - length} more.` : undefined,
    footer: ({ length }) => [note(`${length} of ${FORCE_SIZE} mechas`)],
  };
});
