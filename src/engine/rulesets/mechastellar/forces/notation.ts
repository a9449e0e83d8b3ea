import { memoisedWeakly } from "../../../basics/memo.js";
import { Refusal } from "../../../basics/refusal.js";
import { oneEach } from "../../../skirmish/forces/counts.js";
import { type CountedUnitLine, parseUnitLines, type UnitLine } from "../../../skirmish/forces/notation.js";
import {
  isNot,
  isOptionIn,
  type OptionGroup,
  readOptions,
  withOwn,
  writeOptions,
} from "../../../skirmish/forces/options.js";
import { choiceSlot, listSlot, numberSlot, type OptionWords, withPlurals } from "../../../skirmish/forces/slots.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import type { FindModel } from "../../../skirmish/forces/unit-rules.js";
import { allNamed, normalise } from "../../../text/names.js";
import type { Design } from "../data/design.js";
import { ARMY } from "../data/figures.js";
import { PILOTS, ROLES, TRAIT_RULES, TRAITS } from "../data/traits.js";
import { type Blade, weaponNames } from "../data/weapons.js";
import { type Force, type Limits, namesOfSuit, pilotName, type Recruit, recruitOf, suitNamed } from "./design.js";
import { BARE_SUITS } from "./frames.js";

const EXAMPLE = "Zaku II (Ace, Shield) with Giant bazooka";
const DESIGN_EXAMPLE = "Lancer (Frame 2, Performance 3, Gunner) with Beam rifle, Heat blade";
export const NOTATION =
  "One unit a line: “2x Zaku II (Ace, Shield)” or “Lancer (Frame 2, Gunner) with Beam rifle, Claw”.";

function namesOfFitting(name: string): [string, ...string[]] {
  return withPlurals(name, `${name} pilot`);
}

/** MST-ARMY-2. Weapons and roles are free. What Performance costs depends on the suit. */
export const PILOT = choiceSlot("pilot", [...PILOTS.keys()], {
  namesOf: (level) => namesOfFitting(pilotName(level)),
  priceOf: (level) => level * ARMY.pilotLevelCost,
});
export const ROLE = choiceSlot("role", ROLES, { namesOf: namesOfFitting, priceOf: () => 0 });
const PERFORMANCE = numberSlot("performance", { pattern: /^perf(?:ormance)?\s*(\d{1,3})$/i, label: "Performance" });
const FRAME = numberSlot("frame", { pattern: /^frame\s*(\d{1,3})$/i, label: "Frame" });
export const TRAIT = listSlot("bought", TRAITS, {
  namesOf: namesOfFitting,
  priceOf: (trait) => TRAIT_RULES[trait].cost,
});

export const weaponSlotsIn = memoisedWeakly(({ guns, blades }: Limits) => {
  const columns = { namesOf: (weapon: Blade) => withPlurals(...weaponNames(weapon)), priceOf: () => 0 };
  return { guns: listSlot("guns", guns, columns), blade: choiceSlot("blade", blades, columns) };
});

const FITTINGS: OptionGroup<Recruit> = {
  slots: [PILOT, ROLE, PERFORMANCE, TRAIT],
  refuse: isNot("a pilot level, a role or a trait", `Choose from: ${[...PILOTS, ...ROLES, ...TRAITS].join(", ")}.`),
};

function weaponsIn(limits: Limits): OptionGroup<Recruit> {
  return { slots: Object.values(weaponSlotsIn(limits)), refuse: isNot("a weapon") };
}

/** A named pilot may be listed below the suit, like anything else that it has. */
export function slotsIn(limits: Limits): OptionWords[] {
  const namedPilots = limits.roster.flatMap(({ namedPilot }) => namedPilot ?? []);
  return [FRAME, ...FITTINGS.slots, ...weaponsIn(limits).slots, choiceSlot("namedPilot", namedPilots)];
}

/** A Frame makes it the player's own design, whatever it is called. */
function isOwnDesign(words: readonly string[]): boolean {
  return words.some(FRAME.accepts);
}

/** An unknown name with anything after it may be a design that lacks its Frame. */
function rosterSuitOn({ name, traits, extras }: UnitLine, { roster }: Limits): Design {
  const isBare = traits.length + extras.length === 0;
  if (isBare || allNamed(name, roster, namesOfSuit).length > 0) return suitNamed(name, roster);
  const names = roster.map((suit) => suit.name);
  throw isNot("a unit on the roster", `Give a design of your own a Frame, as in “${DESIGN_EXAMPLE}”.`)(name, names);
}

/** The bare Frame that the line gives, or else the model or roster suit that it names. */
function startOf(line: UnitLine, limits: Limits, findModel?: FindModel<Recruit>): Recruit {
  const { name, traits, extras } = line;
  const words = [...traits, ...extras];
  const { frame } = readOptions({ slots: [FRAME], refuse: isNot("a Frame") }, words.filter(FRAME.accepts), name);
  if (frame === undefined) return findModel?.(name) ?? recruitOf(rosterSuitOn(line, limits));
  const stock = BARE_SUITS.find((suit) => suit.frame === frame);
  if (!stock) throw new Refusal(`${name} can't be Frame ${frame}. Frames run from 1 to ${BARE_SUITS.length}.`);
  return { ...recruitOf(stock), name };
}

/** People write "with Ace" as readily as "(Ace)", and "Gundam (Amuro)" says no more than "Gundam". */
function readRecruit(line: CountedUnitLine, limits: Limits, findModel?: FindModel<Recruit>): Recruit {
  const start = startOf(line, limits, findModel);
  const { stock } = start;
  const ownName = normalise(stock.namedPilot ?? stock.name);
  const wordsIn = (words: readonly string[]): string[] =>
    words.map((word) => oneEach(word, line)).filter((word) => normalise(word) !== ownName && !FRAME.accepts(word));
  const isFitting = (word: string): boolean => isOptionIn(FITTINGS.slots, word);
  const isWeapon = (word: string): boolean => isOptionIn(weaponsIn(limits).slots, word);
  const traits = wordsIn(line.traits);
  const extras = wordsIn(line.extras);
  const weapons = [...traits.filter(isWeapon), ...extras.filter((word) => !isFitting(word))];
  const [, spare] = weapons.flatMap((word) => weaponSlotsIn(limits).blade.read(word, {}).blade ?? []);
  if (spare) throw new Refusal(`${start.name} carries one melee weapon. Leave out ${spare.name}.`);
  const fittings = readOptions(FITTINGS, [...traits.filter((word) => !isWeapon(word)), ...extras.filter(isFitting)]);
  return {
    ...start,
    name: nameGiven(line, start.name, limits.roster),
    ...fittings,
    bought: withOwn(start.bought, fittings.bought),
    ...readOptions(weaponsIn(limits), weapons),
  };
}

export function parseForce(draft: string, limits: Limits, findModel?: FindModel<Recruit>): Force {
  return parseUnitLines(draft, { example: EXAMPLE, isOwnDesign }).map((line) => readRecruit(line, limits, findModel));
}

/** Only what differs from the roster suit or the bare Frame is written. */
export function lineOf(recruit: Recruit, limits: Limits): UnitLine {
  const { stock, name } = recruit;
  const traits = writeOptions(FITTINGS.slots, recruit, stock);
  const extras = writeOptions(weaponsIn(limits).slots, recruit, stock);
  if (stock.isDesigned) return { name, traits: [...FRAME.write(stock), ...traits], extras };
  return { name: stock.name, givenName: name === stock.name ? undefined : name, traits, extras };
}
