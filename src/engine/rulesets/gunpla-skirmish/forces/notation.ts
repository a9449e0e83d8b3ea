import { present } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { oneEach } from "../../../skirmish/forces/counts.js";
import { type CountedUnitLine, formatUnitLine, parseUnitLines } from "../../../skirmish/forces/notation.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import { allNamed, theOneNamed } from "../../../text/names.js";
import type { Equipment, Pilot, Suit } from "../data/roster.js";
import type { Scenario } from "../state.js";
import { type Design, withName } from "./design.js";
import type { Force } from "./force.js";

const EXAMPLE = "Gelgoog (Ace) with Psychoframe";

export const NOTATION = `One suit a line, with its pilot in brackets: “${EXAMPLE}” or “2x GiNN (Rookie)”. A suit with no pilot named gets a Rookie.`;

function namesOfSuit({ name, callSign = name }: Suit): [string, ...string[]] {
  return [name, callSign, `${name}s`, name.replace(/ suit$/, "")];
}

function namesOfItem(item: Pilot | Equipment): [string, ...string[]] {
  const others = "aliases" in item ? item.aliases : [`${item.name} pilot`];
  return [item.name, ...others, ...[item.name, ...others].map((name) => `${name}s`)];
}

export function suitNamed(hangar: readonly Suit[], text: string): Suit {
  return theOneNamed(text, hangar, namesOfSuit, "a suit in the hangar");
}

function itemNamed(text: string, { pilots, equipment }: Scenario): Pilot | Equipment | undefined {
  return allNamed(text, [...pilots, ...equipment], namesOfItem)[0];
}

export function isDetail(text: string, scenario: Scenario): boolean {
  return itemNamed(text, scenario) !== undefined;
}

/** The author's lists price a suit apart from its pilot (GS-G1). */
export function priceOf(text: string, scenario: Scenario): number | undefined {
  return (allNamed(text, scenario.hangar, namesOfSuit)[0] ?? itemNamed(text, scenario))?.points;
}

/** The pilot and the equipment may come in any order, in brackets or after "with". */
function designOf(entry: CountedUnitLine, { hangar, pilots, equipment }: Scenario): Design {
  const suit = suitNamed(hangar, entry.name);
  const items = [...entry.traits, ...entry.extras].map((word) =>
    theOneNamed(oneEach(word, entry), [...pilots, ...equipment], namesOfItem, "a pilot or a piece of equipment"),
  );
  const [pilot = present(pilots[0], "a pilot"), ...others] = items.filter((item) => "accuracy" in item);
  if (others.length > 0) throw new Refusal(`${suit.name} can have only one pilot.`);
  const design = { suit, pilot, equipment: items.filter((item) => "effect" in item) };
  return withName(design, nameGiven(entry, suit.name, hangar));
}

export function parseForce(draft: string, scenario: Scenario): Force {
  return parseUnitLines(draft, { example: EXAMPLE }).map((entry) => designOf(entry, scenario));
}

export function formatDesign({ suit, givenName, pilot, equipment }: Design): string {
  return formatUnitLine({
    name: suit.name,
    givenName,
    traits: [pilot.name],
    extras: equipment.map(({ name }) => name),
  });
}

export function formatForce(force: Force): string {
  return force.map(formatDesign).join("\n");
}
