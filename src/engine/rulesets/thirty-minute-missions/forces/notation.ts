import { range } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { looksLikeSeveral, WEAPON_JOINER } from "../../../skirmish/forces/counts.js";
import {
  checkOnce,
  commaSeparated,
  formatUnitLine,
  parseUnitLine,
  parseUnitLines,
  type UnitLine,
} from "../../../skirmish/forces/notation.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import { allNamed, didYouMean, normalise, theOneNamed } from "../../../text/names.js";
import { numberedName } from "../../../text/pasted.js";
import { quoted } from "../../../text/words.js";
import { ABILITIES } from "../data/abilities.js";
import { BUILD } from "../data/figures.js";
import { formatDistance, type Measure, toInches } from "../distances.js";
import type { Scenario } from "../state.js";
import {
  blankMecha,
  blankWeapon,
  costOf,
  DAMAGE_TYPES,
  type Design,
  INJURY_DICE,
  namesOfPart,
  PARTS,
  partNamed,
  REACHES,
  totalHp,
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

const SP_COST = /^(\d{1,2}) ?SP$/i;
const PART_HP = /^(?!speed)([a-z]+)(?: hp)? ?(\d{1,2})(?: ?hp)?$/i;

/** Figures of the author's stat block that follow from the others, or never change (TMM-M1, TMM-M4). */
const FIXED_FIGURE = /^(total hp|hp|stealth|perception|hacking) ?(\d{1,2})$/i;

function namesOfMechaTrait([word]: Trait<Design>): string[] {
  const openings = ["", "resistance ", "resistances ", "damage resistance ", "damage resistances "];
  return [word, ...openings.map((opening) => word.replace("resists ", opening))];
}

function weaponWith(name: string, traits: readonly string[]): Weapon {
  const weapon = blankWeapon(name);
  const settled = new Map<string, string>();
  for (const trait of traits.filter((each) => !SP_COST.test(each))) {
    const [, change] = theOneNamed(trait, WEAPON_TRAITS, ([word]) => [word], "a weapon trait");
    checkOnce(settled, Object.keys(change).join(), trait);
    Object.assign(weapon, change);
  }
  const wrong = traits.find((trait) => SP_COST.test(trait) && Number.parseInt(trait, 10) !== costOf(weapon));
  if (wrong) throw new Refusal(`${name} costs ${costOf(weapon)} SP, and not ${wrong}. Correct that, or leave it out.`);
  return weapon;
}

/** A mecha's weapons need different names, so "2x Pistol" gives a Pistol and a Pistol 2. */
function parseWeapons(text: string): Weapon[] {
  const rules = { example: WEAPON_EXAMPLE, most: BUILD.weapons, isOwnDesign: () => true };
  const { name, givenName, traits, copies } = parseUnitLine(text, [], rules);
  if (givenName !== undefined)
    throw new Refusal(`Write a weapon's name before its brackets, as in “${WEAPON_EXAMPLE}”.`);
  if (traits.length === 0 || normalise(name) === "")
    throw new Refusal(`${quoted(text)} needs a name and traits, as in “${WEAPON_EXAMPLE}”.`);
  const [first, second] = name.split(WEAPON_JOINER);
  if (second !== undefined && (!/^\d+x /.test(text) || /^\d+x /.test(second))) {
    throw new Refusal(
      `Is ${quoted(name)} one weapon or two? For two, give each its traits, as in “${first} (ranged), ${second} (melee)”. For one, write “${copies}x ${name}”.`,
    );
  }
  const weapon = weaponWith(name, traits);
  const names: string[] = [];
  for (const _ of range(1, copies)) names.push(numberedName(name, (each) => !names.includes(each)));
  return names.map((each) => ({ ...weapon, name: each }));
}

/** A bare number is in the game's own measure. */
function speedIn(trait: string, measure: Measure): number | undefined {
  const [, digits, imperial, metric] = /^speed ?(\d{1,3}) ?(?:(["”]|in|inches)|(cm))?$/i.exec(trait) ?? [];
  if (digits === undefined) return undefined;
  return imperial ? Number(digits) : toInches(Number(digits), metric ? "centimetres" : measure);
}

function isMechaTrait(text: string): boolean {
  const [, partName = ""] = PART_HP.exec(text) ?? [];
  const named = [...allNamed(partName, PARTS, namesOfPart), ...allNamed(text, MECHA_TRAITS, namesOfMechaTrait)];
  return named.length > 0 || FIXED_FIGURE.test(text) || speedIn(text, "inches") !== undefined;
}

function isWeaponTrait(text: string): boolean {
  return allNamed(text, WEAPON_TRAITS, ([word]) => [word]).length > 0;
}

/** A mecha's trait, or a weapon with its traits in brackets. */
export function isDetail(text: string): boolean {
  const traits = commaSeparated(/\(([^()]*)\)$/.exec(text)?.[1] ?? "");
  return isMechaTrait(text) || (traits.some(isWeaponTrait) && !hasSpeed(traits));
}

function checkFixedFigure(design: Design, trait: string): void {
  const [, figure = "", stated] = FIXED_FIGURE.exec(trait) ?? [];
  const ours = /hp/i.test(figure) ? totalHp(design) : 0;
  if (Number(stated) !== ours)
    throw new Refusal(`${design.name} has ${figure} ${ours}, and not ${stated}. Correct that, or leave it out.`);
}

function withTraits(start: Design, traits: readonly string[], measure: Measure): Design {
  const design = { ...start, hp: { ...start.hp } };
  const settled = new Map<string, string>();
  for (const trait of traits.filter((each) => !FIXED_FIGURE.test(each))) {
    const speed = speedIn(trait, measure);
    const [, partName, hp] = PART_HP.exec(trait) ?? [];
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
  for (const trait of traits.filter((each) => FIXED_FIGURE.test(each))) checkFixedFigure(design, trait);
  return design;
}

function mechaTrait(trait: string, measure: Measure): Partial<Design> {
  const [found] = allNamed(trait, MECHA_TRAITS, namesOfMechaTrait);
  if (found) return found[1];
  const words = MECHA_TRAITS.map(([word]) => word);
  const help = didYouMean(trait, words) || ` Write a design as “${exampleIn(measure)}”.`;
  throw new Refusal(`${quoted(trait)} is not a mecha trait.${help}`);
}

function hasSpeed(words: readonly string[]): boolean {
  return words.some((word) => speedIn(word, "inches") !== undefined);
}

/** A Speed makes it the player's own design, whatever it is called. */
function parseDesign(entry: UnitLine, { roster, measure }: Context): Design {
  const traits = [...entry.traits, ...entry.extras.filter(isMechaTrait)];
  const namesOf = ({ name }: Design): [string, string] => [name, `${name}s`];
  const isListed = traits.length === 0 || (!hasSpeed(traits) && allNamed(entry.name, roster, namesOf).length > 0);
  if (!isListed && traits.every(isWeaponTrait))
    throw new Refusal(
      `If ${quoted(entry.name)} is a weapon, put it after a mecha and “with”. If not, give it a Speed.`,
    );
  const start = isListed ? theOneNamed(entry.name, roster, namesOf, "a roster mecha") : blankMecha(entry.name);
  const chassis = withTraits({ ...start, name: nameGiven(entry, start.name, roster) }, traits, measure);
  const weapons = entry.extras.filter((extra) => !isMechaTrait(extra)).flatMap(parseWeapons);
  return weapons.length > 0 ? { ...chassis, weapons } : chassis;
}

export function parseForce(draft: string, context: Context): Force {
  const rules = { example: exampleIn(context.measure), isOwnDesign: hasSpeed };
  return parseUnitLines(draft, rules).map((entry) => parseDesign(entry, context));
}

function formatWeapon(weapon: Weapon): string {
  const name = looksLikeSeveral(weapon.name) ? `1x ${weapon.name}` : weapon.name;
  return `${name} (${[weapon.reach, `d${weapon.die}`, weapon.type, ...traitsOf(weapon)].join(", ")})`;
}

function formatDesign({ name, speed, hp, resists, ability, weapons }: Design, measure: Measure): string {
  const traits = [
    `speed ${formatDistance(speed, measure)}`,
    ...PARTS.filter((part) => hp[part] !== 1).map((part) => `${part} ${hp[part]}`),
    `resists ${resists}`,
    ...(ability ? [ability] : []),
  ];
  return formatUnitLine({ name, traits, extras: weapons.map(formatWeapon) });
}

export function formatForce(force: Force, { roster, measure }: Context): string {
  const stock = roster.map((design) => formatDesign(design, measure));
  const lines = force.map((design) => {
    const inFull = formatDesign(design, measure);
    return stock.includes(inFull) ? design.name : inFull;
  });
  return lines.join("\n");
}
