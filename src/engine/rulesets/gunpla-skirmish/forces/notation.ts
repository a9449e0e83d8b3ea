import { memoisedWeakly } from "../../../basics/memo.js";
import { Refusal } from "../../../basics/refusal.js";
import { oneEach } from "../../../skirmish/forces/counts.js";
import {
  type CountedUnitLine,
  formatUnitLine,
  parseUnitLines,
  type UnitLine,
} from "../../../skirmish/forces/notation.js";
import { isNot, type OptionGroup, readOptions, withOwn, writeOptions } from "../../../skirmish/forces/options.js";
import { choiceSlot, listSlot, numberSlot, withPlurals } from "../../../skirmish/forces/slots.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import type { FindModel } from "../../../skirmish/forces/unit-rules.js";
import { allNamed, theOneNamed } from "../../../text/names.js";
import { ARMOURS } from "../data/figures.js";
import type { Suit } from "../data/roster.js";
import { type Blueprint, blueprintOf, suitFrom, weaponsOnOffer, whyNotBuild } from "./blueprint.js";
import { type Design, type Force, type Limits, stockDesign, withName } from "./design.js";

const EXAMPLE = "Lancer (mobility 2, armour B, Veteran) with Beam rifle, Beam saber";
export const NOTATION =
  "One suit a line: “2x GiNN (Ace) with Barrier” or “Lancer (mobility 2, armour B) with Bazooka, Mace”.";

const MOBILITY = numberSlot("mobility", { pattern: /^mob(?:ility)? ?(\d{1,3})$/i });
const ARMOUR = choiceSlot("armour", ARMOURS, {
  namesOf: (grade) => [`armour ${grade}`, `armor ${grade}`, `arm ${grade}`, `${grade} armour`, `${grade} armor`],
});

export const slotsIn = memoisedWeakly(({ pilots, equipment, armoury }: Limits) => ({
  mobility: MOBILITY,
  armour: ARMOUR,
  pilot: choiceSlot("pilot", pilots, {
    namesOf: ({ name }) => withPlurals(name, `${name} pilot`),
    priceOf: ({ points }) => points,
  }),
  equipment: listSlot("equipment", equipment, {
    namesOf: ({ name, aliases }) => withPlurals(name, ...aliases),
    priceOf: ({ points }) => points,
    isSingle: () => true,
  }),
  weapons: listSlot("weapons", weaponsOnOffer(armoury), {
    namesOf: ({ name, id, aliases }) => withPlurals(name, id, ...aliases),
    priceOf: ({ points }) => points,
  }),
}));

export function namesOfSuit({ name, callSign = name }: Suit): [string, ...string[]] {
  return [name, callSign, `${name}s`, name.replace(/ suit$/, "")];
}

export function suitNamed(roster: readonly Suit[], text: string): Suit {
  return theOneNamed(text, roster, namesOfSuit, "a suit on the roster");
}

/** A Mobility or an armour makes it the player's own design, whatever it is called. */
function isOwnDesign(words: readonly string[]): boolean {
  return words.some((word) => MOBILITY.accepts(word) || ARMOUR.accepts(word));
}

/** The words after a suit's name may come in any order, in brackets or after "with". */
function wordsOf(line: CountedUnitLine): string[] {
  return [...line.traits, ...line.extras].map((word) => oneEach(word, line));
}

/** The Hyper mega launcher is a weapon to a design, and equipment to a roster suit (GS-B3). */
function optionsFor(isDesigned: boolean, limits: Limits): OptionGroup<Design & Blueprint> {
  const { pilot, equipment, weapons } = slotsIn(limits);
  if (!isDesigned) return { slots: [pilot, equipment, weapons], refuse: isNot("a pilot or a piece of equipment") };
  return {
    slots: [MOBILITY, ARMOUR, pilot, weapons, equipment],
    refuse: isNot("a figure, a pilot, a weapon or a piece of equipment", `Write a design as “${EXAMPLE}”.`),
  };
}

function built(blueprint: Blueprint): Suit {
  const problem = whyNotBuild(blueprint);
  if (problem) throw new Refusal(problem);
  return suitFrom(blueprint);
}

function readOwnDesign(line: CountedUnitLine, limits: Limits): Design {
  const name = nameGiven(line, line.name, limits.hangar);
  const { mobility, armour, weapons = [], ...fittings } = readOptions(optionsFor(true, limits), wordsOf(line), name);
  if (mobility === undefined || armour === undefined)
    throw new Refusal(`A design needs both a Mobility and an armour, as in “${EXAMPLE}”.`);
  return { ...stockDesign(built({ name, mobility, armour, weapons }), limits), ...fittings };
}

/** An unknown name with weapons is more likely a design that lacks its figures than a misspelt roster suit. */
function rosterSuitOn(line: CountedUnitLine, limits: Limits): Suit {
  const isArmed = wordsOf(line).some(slotsIn(limits).weapons.accepts);
  if (!isArmed || allNamed(line.name, limits.hangar, namesOfSuit).length > 0)
    return suitNamed(limits.hangar, line.name);
  const names = limits.hangar.map(({ name }) => name);
  throw isNot("a suit on the roster", `Give a design of your own its figures, as in “${EXAMPLE}”.`)(line.name, names);
}

/** Writing weapons that the suit has changes nothing. Any others are added to a design's, and are refused to a roster suit. */
function armedWith(suit: Suit, weapons: Blueprint["weapons"], limits: Limits): Suit {
  const own = blueprintOf(suit, limits.armoury);
  if (weapons.every((weapon) => own.weapons.includes(weapon))) return suit;
  if (suit.isDesigned) return built({ ...own, weapons: withOwn(own.weapons, weapons) });
  const asDesign = formatUnitLine(lineOfBlueprint({ ...own, weapons }, limits));
  throw new Refusal(`A roster suit keeps its own weapons. For others, write it as a design: “${asDesign}”.`);
}

/** Reads a roster suit, or one of the player's models. */
function readKnownSuit(line: CountedUnitLine, limits: Limits, findModel?: FindModel<Design>): Design {
  const start = findModel?.(line.name) ?? stockDesign(rosterSuitOn(line, limits), limits);
  const { suit, givenName = suit.name } = start;
  const options = optionsFor(suit.isDesigned === true, limits);
  const { weapons = [], pilot = start.pilot, equipment } = readOptions(options, wordsOf(line), suit.name);
  const design = { suit: armedWith(suit, weapons, limits), pilot, equipment: withOwn(start.equipment, equipment) };
  return withName(design, nameGiven(line, givenName, limits.hangar));
}

export function parseForce(draft: string, limits: Limits, findModel?: FindModel<Design>): Force {
  return parseUnitLines(draft, { example: EXAMPLE, isOwnDesign }).map((line) =>
    isOwnDesign(wordsOf(line)) ? readOwnDesign(line, limits) : readKnownSuit(line, limits, findModel),
  );
}

function lineOfBlueprint(blueprint: Blueprint, limits: Limits): UnitLine {
  const extras = slotsIn(limits).weapons.write({ weapons: [...blueprint.weapons] });
  return { name: blueprint.name, traits: writeOptions([MOBILITY, ARMOUR], blueprint), extras };
}

export function lineOf({ suit, givenName, pilot, equipment }: Design, limits: Limits): UnitLine {
  const { name, traits, extras } = suit.isDesigned
    ? lineOfBlueprint(blueprintOf(suit, limits.armoury), limits)
    : { name: suit.name, traits: [], extras: [] };
  return {
    name,
    givenName,
    traits: [...traits, pilot.name],
    extras: [...extras, ...equipment.map((item) => item.name)],
  };
}
