import { present } from "../../../lists.js";
import { theOneNamed } from "../../../names.js";
import { Refusal } from "../../../refusal.js";
import { type Entry, formatEntry, parseEntries } from "../../../setup/notation.js";
import type { Suit } from "../data/roster.js";
import type { Scenario } from "../state.js";
import type { Design } from "./design.js";
import type { Force } from "./force.js";

const EXAMPLE = "Gelgoog (Ace) with Psychoframe";

export const NOTATION = `One suit a line, with its pilot in brackets: “${EXAMPLE}” or “2x GiNN (Rookie)”. A suit with no pilot named gets a Rookie.`;

export function suitNamed(hangar: readonly Suit[], text: string): Suit {
  return theOneNamed(
    text,
    hangar,
    ({ name, callSign = name }) => [name, callSign, `${name}s`, name.replace(/ suit$/, "")],
    "a suit in the hangar",
  );
}

/** The pilot and the equipment may come in any order, in brackets or after "with". */
function designOf({ name, traits, extras }: Entry, { hangar, pilots, equipment }: Scenario): Design {
  const suit = suitNamed(hangar, name);
  const items = [...traits, ...extras].map((word) =>
    theOneNamed(
      word,
      [...pilots, ...equipment],
      (item) => [item.name, ...("aliases" in item ? item.aliases : [`${item.name} pilot`])],
      "a pilot or a piece of equipment",
    ),
  );
  const [pilot = present(pilots[0], "a pilot"), ...others] = items.filter((item) => "accuracy" in item);
  if (others.length > 0) throw new Refusal(`${suit.name} can have only one pilot.`);
  return { suit, pilot, equipment: items.filter((item) => "effect" in item) };
}

export function parseForce(draft: string, scenario: Scenario): Force {
  return parseEntries(draft, EXAMPLE).map((entry) => designOf(entry, scenario));
}

export function formatDesign({ suit, pilot, equipment }: Design): string {
  return formatEntry({ name: suit.name, traits: [pilot.name], extras: equipment.map(({ name }) => name) });
}

export function formatForce(force: Force): string {
  return force.map(formatDesign).join("\n");
}
