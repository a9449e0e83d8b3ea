import { memoisedWeakly } from "../../../basics/memo.js";
import { oneEach } from "../../../skirmish/forces/counts.js";
import { type CountedUnitLine, parseUnitLines, type UnitLine } from "../../../skirmish/forces/notation.js";
import { isNot, readOptions, withOwn } from "../../../skirmish/forces/options.js";
import { choiceSlot, listSlot, withPlurals } from "../../../skirmish/forces/slots.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import type { FindModel } from "../../../skirmish/forces/unit-rules.js";
import { theOneNamed } from "../../../text/names.js";
import type { Suit } from "../data/roster.js";
import { type Design, type Force, type Limits, stockDesign, withName } from "./design.js";

const EXAMPLE = "Gelgoog (Ace) with Psychoframe";
export const NOTATION = `One suit a line, its pilot in brackets: “${EXAMPLE}” or “2x GiNN (Rookie)”.`;

export const slotsIn = memoisedWeakly(({ pilots, equipment }: Limits) => ({
  pilot: choiceSlot("pilot", pilots, {
    namesOf: ({ name }) => withPlurals(name, `${name} pilot`),
    priceOf: ({ points }) => points,
  }),
  equipment: listSlot("equipment", equipment, {
    namesOf: ({ name, aliases }) => withPlurals(name, ...aliases),
    priceOf: ({ points }) => points,
    isSingle: () => true,
  }),
}));

export function namesOfSuit({ name, callSign = name }: Suit): [string, ...string[]] {
  return [name, callSign, `${name}s`, name.replace(/ suit$/, "")];
}

export function suitNamed(hangar: readonly Suit[], text: string): Suit {
  return theOneNamed(text, hangar, namesOfSuit, "a suit in the hangar");
}

/** The pilot and the equipment may come in any order, in brackets or after "with". */
function readDesign(line: CountedUnitLine, limits: Limits, findModel?: FindModel<Design>): Design {
  const start = findModel?.(line.name) ?? stockDesign(suitNamed(limits.hangar, line.name), limits);
  const { suit, givenName = suit.name } = start;
  const options = { slots: Object.values(slotsIn(limits)), refuse: isNot("a pilot or a piece of equipment") };
  const words = [...line.traits, ...line.extras].map((word) => oneEach(word, line));
  const chosen = readOptions<Design>(options, words, suit.name);
  const design = { ...start, ...chosen, equipment: withOwn(start.equipment, chosen.equipment) };
  return withName(design, nameGiven(line, givenName, limits.hangar));
}

export function parseForce(draft: string, limits: Limits, findModel?: FindModel<Design>): Force {
  return parseUnitLines(draft, { example: EXAMPLE }).map((line) => readDesign(line, limits, findModel));
}

export function lineOf({ suit, givenName, pilot, equipment }: Design): UnitLine {
  return { name: suit.name, givenName, traits: [pilot.name], extras: equipment.map(({ name }) => name) };
}
