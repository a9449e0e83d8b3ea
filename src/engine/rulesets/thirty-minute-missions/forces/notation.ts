import { range } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { Refusal } from "../../../basics/refusal.js";
import { looksLikeSeveral, WEAPON_JOINER } from "../../../skirmish/forces/counts.js";
import { commaSeparated, parseUnitLine, parseUnitLines, type UnitLine } from "../../../skirmish/forces/notation.js";
import { isNot, isOptionIn, type OptionGroup, readOptions, writeOptions } from "../../../skirmish/forces/options.js";
import { choiceSlot, flag, numberSlot, type OptionWords, withPlurals } from "../../../skirmish/forces/slots.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import type { FindModel } from "../../../skirmish/forces/unit-rules.js";
import { allNamed, checkNameLength, normalise, theOneNamed } from "../../../text/names.js";
import { numberedName } from "../../../text/pasted.js";
import { quoted } from "../../../text/words.js";
import { ABILITIES } from "../data/abilities.js";
import { DAMAGE_TYPES, type Design, INJURY_DICE, PARTS, type Part, REACHES, type Weapon } from "../data/design.js";
import { formatDistance, type Measure, toInches } from "../data/distances.js";
import { BUILD } from "../data/figures.js";
import { blankMecha, blankWeapon, costOf, everyPart, type Force, type Limits, namesOfPart, totalHp } from "./design.js";

const WEAPON_EXAMPLE = "Pike (melee, d6, Energy, Finesse)";
export const NOTATION = "Three mechas, one a line: Breacher, or Name (speed N, arm 2, Mobile) with Pike (melee, d4)";

function exampleIn(measure: Measure): string {
  return `Lancer (speed ${formatDistance(6, measure)}, arm 2, resists Energy, Mobile) with ${WEAPON_EXAMPLE}`;
}

const SPEED = /^speed ?(\d{1,3}) ?(?:(["”]|in|inches)|(cm))?$/i;
const SP_COST = /^(\d{1,2}) ?SP$/i;
const HP_SUFFIX = String.raw`(?: hp)? ?(\d{1,2})(?: ?hp)?$`;
const ANY_PART_HP = new RegExp(`^(?!speed)([a-z]+)${HP_SUFFIX}`, "i");
/** Figures of the author's stat block that follow from the others, or never change (TMM-M1, TMM-M4). */
const FIXED_FIGURE = /^(total hp|hp|stealth|perception|hacking) ?(\d{1,2})$/i;
const RESISTANCE_WORDS = ["resistance", "resistances", "damage resistance", "damage resistances"];

export const REACH = choiceSlot("reach", REACHES);
export const DIE = choiceSlot("die", INJURY_DICE, { namesOf: (die) => [`d${die}`] });
export const DAMAGE_TYPE = choiceSlot("type", DAMAGE_TYPES);
const PART_HP = PARTS.map((part) =>
  numberSlot(part, { pattern: new RegExp(`^(?:${namesOfPart(part).join("|")})${HP_SUFFIX}`, "i") }),
);
const RESISTS = choiceSlot("resists", DAMAGE_TYPES, {
  namesOf: (type) => [`resists ${type}`, type, ...RESISTANCE_WORDS.map((words) => `${words} ${type}`)],
});
export const ABILITY = choiceSlot("ability", ABILITIES);

const WEAPON_TRAITS: OptionGroup<Weapon> = {
  slots: [REACH, DIE, DAMAGE_TYPE, flag("isFinesse", "Finesse"), flag("isHeavy", "Heavy")],
  refuse: isNot("a weapon trait"),
};

/** In the notation, each part's HP is a trait of its own. */
const mechaTraitsIn = memoised(
  (measure: Measure): OptionGroup<Pick<Design, "speed" | "resists" | "ability"> & Record<Part, number>> => ({
    slots: [
      numberSlot("speed", {
        parse: (word) => speedIn(word, measure),
        format: (speed) => `speed ${formatDistance(speed, measure)}`,
      }),
      ...PART_HP,
      RESISTS,
      ABILITY,
    ],
    refuse(word, names) {
      const [, part] = ANY_PART_HP.exec(word) ?? [];
      if (part !== undefined) return isNot("a part")(part, PARTS);
      return isNot("a mecha trait", `Write a design as “${exampleIn(measure)}”.`)(word, names);
    },
  }),
);

export const SLOTS: readonly OptionWords[] = [{ accepts: isMechaTrait }, { accepts: isWeapon }];

/** A bare number is in the game's own measure. */
function speedIn(word: string, measure: Measure): number | undefined {
  const [, digits, imperial, metric] = SPEED.exec(word) ?? [];
  if (digits === undefined) return undefined;
  return imperial ? Number(digits) : toInches(Number(digits), metric ? "centimetres" : measure);
}

function hasSpeed(words: readonly string[]): boolean {
  return words.some((word) => SPEED.test(word));
}

function isMechaTrait(word: string): boolean {
  return FIXED_FIGURE.test(word) || isOptionIn(mechaTraitsIn("inches").slots, word);
}

function isWeaponTrait(word: string): boolean {
  return isOptionIn(WEAPON_TRAITS.slots, word);
}

/** A weapon has its traits in brackets. So has a mecha, but one of those is its Speed. */
function isWeapon(text: string): boolean {
  const traits = commaSeparated(/\(([^()]*)\)$/.exec(text)?.[1] ?? "");
  return traits.some(isWeaponTrait) && !hasSpeed(traits);
}

function weaponWith(name: string, words: readonly string[]): Weapon {
  const traits = words.filter((word) => !SP_COST.test(word));
  const weapon = { ...blankWeapon(name), ...readOptions(WEAPON_TRAITS, traits) };
  const wrong = words.find((word) => SP_COST.test(word) && Number.parseInt(word, 10) !== costOf(weapon));
  if (wrong) throw new Refusal(`${name} costs ${costOf(weapon)} SP, and not ${wrong}. Correct that, or leave it out.`);
  return weapon;
}

/** A mecha's weapons need different names, so "2x Pistol" gives a Pistol and a Pistol 2. */
function readWeapons(text: string): Weapon[] {
  const rules = { example: WEAPON_EXAMPLE, most: BUILD.weapons, isOwnDesign: () => true };
  const { name, givenName, traits, copies } = parseUnitLine(text, [], rules);
  if (givenName !== undefined)
    throw new Refusal(`Write a weapon's name before its brackets, as in “${WEAPON_EXAMPLE}”.`);
  if (traits.length === 0 || normalise(name) === "")
    throw new Refusal(`${quoted(text)} needs a name and traits, as in “${WEAPON_EXAMPLE}”.`);
  checkNameLength(name);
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

function checkFixedFigure(design: Design, word: string): void {
  const [, label = "", stated] = FIXED_FIGURE.exec(word) ?? [];
  const ours = /hp/i.test(label) ? totalHp(design) : 0;
  if (Number(stated) !== ours)
    throw new Refusal(`${design.name} has ${label} ${ours}, and not ${stated}. Correct that, or leave it out.`);
}

function withTraits(start: Design, words: readonly string[], measure: Measure): Design {
  if (words.length === 0) return { ...start, hp: { ...start.hp } };
  const traits = words.filter((word) => !FIXED_FIGURE.test(word));
  const { arm, legs, torso, head, ...others } = { ...start.hp, ...readOptions(mechaTraitsIn(measure), traits) };
  const design = { ...start, ...others, hp: { arm, legs, torso, head } };
  for (const word of words.filter((each) => FIXED_FIGURE.test(each))) checkFixedFigure(design, word);
  return design;
}

/** A Speed makes it the player's own design, whatever it is called. */
function readDesign(line: UnitLine, { roster, measure }: Limits, findModel?: FindModel<Design>): Design {
  const traits = [...line.traits, ...line.extras.filter(isMechaTrait)];
  const namesOf = ({ name }: Design): [string, ...string[]] => withPlurals(name);
  const isListed = traits.length === 0 || (!hasSpeed(traits) && allNamed(line.name, roster, namesOf).length > 0);
  const model = hasSpeed(traits) ? undefined : findModel?.(line.name);
  if (!isListed && !model && traits.every(isWeaponTrait))
    throw new Refusal(`If ${quoted(line.name)} is a weapon, put it after a mecha and “with”. If not, give it a Speed.`);
  const start = model ?? (isListed ? theOneNamed(line.name, roster, namesOf, "a roster mecha") : blankMecha(line.name));
  const chassis = withTraits({ ...start, name: nameGiven(line, start.name, roster) }, traits, measure);
  const weapons = line.extras.filter((extra) => !isMechaTrait(extra)).flatMap(readWeapons);
  return weapons.length > 0 ? { ...chassis, weapons } : chassis;
}

export function parseForce(draft: string, limits: Limits, findModel?: FindModel<Design>): Force {
  const lines = parseUnitLines(draft, { example: exampleIn(limits.measure), isOwnDesign: hasSpeed });
  return lines.map((line) => readDesign(line, limits, findModel));
}

function formatWeapon(weapon: Weapon): string {
  const name = looksLikeSeveral(weapon.name) ? `1x ${weapon.name}` : weapon.name;
  return `${name} (${writeOptions(WEAPON_TRAITS.slots, weapon).join(", ")})`;
}

/** Everything about a mecha but its name, as text to compare. */
function figuresOf({ speed, hp, resists, ability, weapons }: Design): string {
  return [speed, ...PARTS.map((part) => hp[part]), resists, ability, ...weapons.map(formatWeapon)].join();
}

/** A mecha that is just as the roster has it needs only its name. */
export function lineOf(design: Design, { roster, measure }: Limits): UnitLine {
  const { name, speed, hp, resists, ability, weapons } = design;
  const listed = roster.find((each) => each.name === name);
  if (listed && figuresOf(listed) === figuresOf(design)) return { name, traits: [], extras: [] };
  const traits = writeOptions(mechaTraitsIn(measure).slots, { speed, resists, ability, ...hp }, everyPart(1));
  return { name, traits, extras: weapons.map(formatWeapon) };
}
