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
import { normalise } from "../../../text/names.js";
import { ARMY } from "../data/figures.js";
import { PILOTS, ROLES, TRAIT_RULES, TRAITS } from "../data/traits.js";
import { type Blade, weaponNames } from "../data/weapons.js";
import { type Force, type Limits, pilotName, type Recruit, recruitOf, suitNamed } from "./design.js";

const EXAMPLE = "Zaku II (Ace, Shield) with Giant bazooka";
export const NOTATION = `One unit a line: “2x GM Cold District” or “${EXAMPLE}”.`;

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
  return [...FITTINGS.slots, ...weaponsIn(limits).slots, choiceSlot("namedPilot", namedPilots)];
}

/** People write "with Ace" as readily as "(Ace)", and "Gundam (Amuro)" says no more than "Gundam". */
function readRecruit(line: CountedUnitLine, limits: Limits, findModel?: FindModel<Recruit>): Recruit {
  const start = findModel?.(line.name) ?? recruitOf(suitNamed(line.name, limits.roster));
  const { stock } = start;
  const ownName = normalise(stock.namedPilot ?? stock.name);
  const wordsIn = (words: readonly string[]): string[] =>
    words.map((word) => oneEach(word, line)).filter((word) => normalise(word) !== ownName);
  const isFitting = (word: string): boolean => isOptionIn(FITTINGS.slots, word);
  const extras = wordsIn(line.extras);
  const weapons = extras.filter((word) => !isFitting(word));
  const [, spare] = weapons.flatMap((word) => weaponSlotsIn(limits).blade.read(word, {}).blade ?? []);
  if (spare) throw new Refusal(`${stock.name} carries one melee weapon. Leave out ${spare.name}.`);
  const fittings = readOptions(FITTINGS, [...wordsIn(line.traits), ...extras.filter(isFitting)]);
  return {
    ...start,
    name: nameGiven(line, start.name, limits.roster),
    ...fittings,
    bought: withOwn(start.bought, fittings.bought),
    ...readOptions(weaponsIn(limits), weapons),
  };
}

export function parseForce(draft: string, limits: Limits, findModel?: FindModel<Recruit>): Force {
  return parseUnitLines(draft, { example: EXAMPLE }).map((line) => readRecruit(line, limits, findModel));
}

/** Only what differs from the roster is written. */
export function lineOf(recruit: Recruit, limits: Limits): UnitLine {
  const { stock, name } = recruit;
  return {
    name: stock.name,
    givenName: name === stock.name ? undefined : name,
    traits: writeOptions(FITTINGS.slots, recruit, stock),
    extras: writeOptions(weaponsIn(limits).slots, recruit, stock),
  };
}
