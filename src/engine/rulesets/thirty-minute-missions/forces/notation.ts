import { allNamed, didYouMean, normalise, theOneNamed } from "../../../names.js";
import { Refusal } from "../../../refusal.js";
import { type Entry, formatEntry, nameAndTraits, parseEntries } from "../../../setup/notation.js";
import { quoted } from "../../../words.js";
import { ABILITIES } from "../data/abilities.js";
import { formatDistance, type Measure, toInches } from "../distances.js";
import type { Scenario } from "../state.js";
import {
  blankMecha,
  blankWeapon,
  DAMAGE_TYPES,
  type Design,
  INJURY_DICE,
  PARTS,
  partNamed,
  REACHES,
  traitsOf,
  type Weapon,
} from "./design.js";
import type { Force } from "./force.js";

export const NOTATION = "Three mechas, one a line: Breacher, or Name (speed N, arm 2, Mobile) with Pike (melee, d4)";

const WEAPON_EXAMPLE = "Pike (melee, d6, Energy, Finesse)";

type Context = Pick<Scenario, "roster" | "measure">;

/** A word in brackets, and what it sets. */
type Trait<T> = readonly [name: string, change: Partial<T>];

const WEAPON_TRAITS: readonly Trait<Weapon>[] = [
  ...REACHES.map((reach): Trait<Weapon> => [reach, { reach }]),
  ...INJURY_DICE.map((die): Trait<Weapon> => [`d${die}`, { die }]),
  ...DAMAGE_TYPES.map((type): Trait<Weapon> => [type, { type }]),
  ["Finesse", { isFinesse: true }],
  ["Heavy", { isHeavy: true }],
];

const MECHA_TRAITS: readonly Trait<Design>[] = [
  ...DAMAGE_TYPES.map((resists): Trait<Design> => [`resists ${resists}`, { resists }]),
  ...ABILITIES.map((ability): Trait<Design> => [ability, { ability }]),
];

function exampleIn(measure: Measure): string {
  return `Lancer (speed ${formatDistance(6, measure)}, arm 2, resists Energy, Mobile) with ${WEAPON_EXAMPLE}`;
}

/** Refuses a second word about the same thing, such as two dice or two abilities. */
function checkOnce(settled: Map<string, string>, subject: string, trait: string): void {
  const earlier = settled.get(subject);
  if (earlier !== undefined) throw new Refusal(`${quoted(earlier)} and ${quoted(trait)} can't go together. Keep one.`);
  settled.set(subject, trait);
}

function parseWeapon(text: string): Weapon {
  const { name, traits } = nameAndTraits(text, WEAPON_EXAMPLE);
  if (traits.length === 0 || normalise(name) === "")
    throw new Refusal(`${quoted(text)} needs a name and traits, as in “${WEAPON_EXAMPLE}”.`);
  const weapon = blankWeapon(name);
  const settled = new Map<string, string>();
  for (const trait of traits) {
    const [, change] = theOneNamed(trait, WEAPON_TRAITS, ([word]) => [word], "a weapon trait");
    checkOnce(settled, Object.keys(change).join(), trait);
    Object.assign(weapon, change);
  }
  return weapon;
}

/** A bare number is in the game's own measure. */
function speedIn(trait: string, measure: Measure): number | undefined {
  const [, digits, imperial, metric] = /^speed ?(\d{1,3}) ?(?:(["”]|in|inches)|(cm))?$/i.exec(trait) ?? [];
  if (digits === undefined) return undefined;
  return imperial ? Number(digits) : toInches(Number(digits), metric ? "centimetres" : measure);
}

function parseChassis({ name, traits }: Entry, measure: Measure): Design {
  const design = blankMecha(name);
  const settled = new Map<string, string>();
  for (const trait of traits) {
    const speed = speedIn(trait, measure);
    const [, partName, hp] = /^(?!speed)([a-z]+) ?(\d{1,2})(?: ?hp)?$/i.exec(trait) ?? [];
    if (partName !== undefined) {
      const part = partNamed(partName);
      checkOnce(settled, part, trait);
      design.hp[part] = Number(hp);
      continue;
    }
    const change = speed === undefined ? mechaTrait(trait, measure) : { speed };
    checkOnce(settled, Object.keys(change).join(), trait);
    Object.assign(design, change);
  }
  return design;
}

function mechaTrait(trait: string, measure: Measure): Partial<Design> {
  const [found] = allNamed(trait, MECHA_TRAITS, ([word]) => [word, word.replace("resists ", "")]);
  if (found) return found[1];
  const words = MECHA_TRAITS.map(([word]) => word);
  const help = didYouMean(trait, words) || ` Write a design as “${exampleIn(measure)}”.`;
  throw new Refusal(`${quoted(trait)} is not a mecha trait.${help}`);
}

export function parseForce(draft: string, { roster, measure }: Context): Force {
  return parseEntries(draft, exampleIn(measure)).map((entry) => {
    const chassis =
      entry.traits.length > 0
        ? parseChassis(entry, measure)
        : theOneNamed(entry.name, roster, ({ name }) => [name, `${name}s`], "a roster mecha");
    return entry.extras.length > 0 ? { ...chassis, weapons: entry.extras.map(parseWeapon) } : chassis;
  });
}

function formatWeapon(weapon: Weapon): string {
  return `${weapon.name} (${[weapon.reach, `d${weapon.die}`, weapon.type, ...traitsOf(weapon)].join(", ")})`;
}

function formatDesign({ name, speed, hp, resists, ability, weapons }: Design, measure: Measure): string {
  const traits = [
    `speed ${formatDistance(speed, measure)}`,
    ...PARTS.filter((part) => hp[part] !== 1).map((part) => `${part} ${hp[part]}`),
    `resists ${resists}`,
    ...(ability ? [ability] : []),
  ];
  return formatEntry({ name, traits, extras: weapons.map(formatWeapon) });
}

export function formatForce(force: Force, { roster, measure }: Context): string {
  const stock = roster.map((design) => formatDesign(design, measure));
  const lines = force.map((design) => {
    const inFull = formatDesign(design, measure);
    return stock.includes(inFull) ? design.name : inFull;
  });
  return lines.join("; ");
}
