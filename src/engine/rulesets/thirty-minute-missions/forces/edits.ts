import { type Choice, choiceOf, choose, type Field, type Filling } from "../../../form.js";
import { range } from "../../../lists.js";
import type { Edit } from "../../../setup/drafts.js";
import { count, dotted } from "../../../words.js";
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
  traitsOf,
  type Weapon,
} from "./design.js";
import type { Force } from "./force.js";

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

function* pick<T>(prompt: string, items: readonly T[], describe: (item: T) => Choice, none?: string): Filling<T> {
  const choices = items.map((item) => ({ ...describe(item), item }));
  const { item } = yield* choose(choiceOf(prompt, choices, { none }));
  return item;
}

function plainly(word: string): Choice {
  return { value: word, label: word };
}

/** The first choice of an edit that adds a mecha, which a full force has none of. */
function pickIfRoom<T>(force: Force, prompt: string, items: readonly T[], describe: (item: T) => Choice): Filling<T> {
  const none = `A force is ${FORCE_SIZE} mechas. Remove one first.`;
  return pick(prompt, force.length < FORCE_SIZE ? items : [], describe, none);
}

/** TMM-M2. */
function* designMecha(force: Force, measure: Measure): Filling<Design> {
  const onSpeed = yield* pickIfRoom(force, "How fast?", range(BUILD.leastOnSpeed, BUILD.points), (points) => ({
    value: String(points),
    label: `Speed ${formatDistance(points * BUILD.speedPerPoint, measure)}`,
    note: `leaves ${count(BUILD.points - points, "build point")} for HP`,
  }));
  const { name, hp } = blankMecha("Custom");
  for (let spent = onSpeed; spent < BUILD.points; spent++) {
    const part = yield* pick("Which part gets 1 more HP?", PARTS, plainly);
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
  const name = WEAPON_NAMES[reach][type];
  const isTaken = owner.weapons.some((weapon) => weapon.name.toLowerCase() === name.toLowerCase());
  return { name: isTaken ? `${name} 2` : name, reach, type, die, ...traits };
}

interface Member extends Choice {
  readonly index: number;
  readonly design: Design;
}

export function forceEdits(force: Force, { roster, measure }: Scenario): Edit<Force>[] {
  const members = force.map((design, index): Member => {
    return { value: String(index + 1), label: design.name, note: describeDesign(design, measure), index, design };
  });
  const memberField = (prompt: string, none: string, whyNot?: Field<Member>["whyNot"]): Field<Member> =>
    choiceOf(prompt, members, {
      none,
      whyNot,
    });
  const rearmed = ({ index, design }: Member, weapons: Weapon[]): Force => {
    const isStock = roster.some(({ name }) => name === design.name);
    return force.with(index, { ...design, name: isStock ? `${design.name} II` : design.name, weapons });
  };
  return [
    {
      id: "add",
      label: "Add a roster mecha",
      summary: "Ready to fight",
      *fill() {
        const describe = (design: Design): Choice => ({
          ...plainly(design.name),
          note: describeDesign(design, measure),
        });
        return [...force, yield* pickIfRoom(force, "Add which mecha?", roster, describe)];
      },
    },
    {
      id: "design",
      label: "Design a mecha",
      summary: "Speed, HP, resistance and ability. Add its weapons afterwards",
      *fill() {
        return [...force, yield* designMecha(force, measure)];
      },
    },
    {
      id: "arm",
      label: "Add a weapon",
      summary: "Its traits set its cost in SP",
      *fill() {
        const member = yield* choose(
          memberField("For which mecha?", "No mecha has room for another weapon.", ({ design }) =>
            design.weapons.length < BUILD.weapons ? undefined : `${design.name} has no room. Remove a weapon first.`,
          ),
        );
        return rearmed(member, [...member.design.weapons, yield* designWeapon(member.design, measure)]);
      },
    },
    {
      id: "disarm",
      label: "Remove a weapon",
      summary: "Make room for another",
      *fill() {
        const member = yield* choose(
          memberField("From which mecha?", "No mecha has a weapon.", ({ design }) =>
            design.weapons.length > 0 ? undefined : `${design.name} has no weapons.`,
          ),
        );
        const { weapons } = member.design;
        const [place] = yield* pick("Which weapon?", [...weapons.entries()], ([index, weapon]) => ({
          value: String(index + 1),
          label: describeWeapon(weapon, measure),
        }));
        return rearmed(member, weapons.toSpliced(place, 1));
      },
    },
    {
      id: "remove",
      label: "Remove a mecha",
      summary: "Make room for another",
      *fill() {
        const { index } = yield* choose(memberField("Remove which mecha?", "The force is empty."));
        return force.toSpliced(index, 1);
      },
    },
  ];
}
