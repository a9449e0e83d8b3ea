import { range } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { uncounted, withoutCount } from "../../../skirmish/forces/counts.js";
import { parseUnitLines, type UnitLine } from "../../../skirmish/forces/notation.js";
import { isNot, isOptionIn, type OptionGroup, readOptions, writeOptions } from "../../../skirmish/forces/options.js";
import { choiceSlot, listSlot, numberSlot, withPlurals } from "../../../skirmish/forces/slots.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import type { FindModel } from "../../../skirmish/forces/unit-rules.js";
import { allNamed } from "../../../text/names.js";
import { quoted } from "../../../text/words.js";
import type { Design } from "../data/design.js";
import { CREWS, ITEM_RULES, ITEMS, type Item } from "../data/items.js";
import { armourOf, buildPointsOf, isInfantry, packsInRack, rosterNames, tallied } from "./design.js";

const EXAMPLE = "Hunter (size 3, Veteran) with Class 3, 2x GMS, PDS";
export const NOTATION = `One unit a line: “2x Raptor” or “${EXAMPLE}”.`;

export const BODIES = ["mecha", "vehicle"] as const;
const PACKS = / ?\((\d{1,3}) packs?\)$/i;

/** Beside a size or an item, the author writes build points (MA-B2). */
const SIZE = numberSlot("size", { pattern: /^size\s*(\d{1,3})$/i, priceOf: buildPointsOf });
const ARMOUR = numberSlot("armour", { pattern: /^armou?r(?: class)? ?(\d{1,2})$/i });
const BODY = choiceSlot("body", BODIES);
export const CREW = choiceSlot("crew", CREWS, { namesOf: (crew) => [crew, `${crew} crew`] });
export const ITEM = listSlot("items", ITEMS, {
  namesOf: (item) => withPlurals(item, ...ITEM_RULES[item].aliases),
  priceOf: (item) => ITEM_RULES[item].cost,
  isSingle: (item) => ITEM_RULES[item].isSingle === true,
});

const TRAITS: OptionGroup<Design & { armour: number }> = {
  slots: [SIZE, ARMOUR, CREW, BODY],
  refuse: isNot("a size, a crew, “mecha” or “vehicle”", `Write a design as “${EXAMPLE}”.`),
};
const EXTRAS: OptionGroup<Design> = { slots: [ITEM], refuse: isNot("an item") };

export const SLOTS = [...TRAITS.slots, { ...ITEM, accepts: isItem }];

/** An item may have a count, and a Swarm its packs: "2x Swarm (4 packs)". */
function isItem(word: string): boolean {
  return ITEM.accepts(uncounted(word.replace(PACKS, "")));
}

function readItems(word: string): Item[] {
  const { copies = 1, rest } = withoutCount(word.replace(PACKS, ""));
  const { items = [] } = readOptions(EXTRAS, [rest]);
  return range(1, copies).flatMap(() => items);
}

/** A size makes it the player's own design, whatever it is called. */
function designFrom(
  name: string,
  traits: Partial<Design>,
  items: Item[],
  roster: readonly Design[],
  findModel?: FindModel<Design>,
): Design {
  const { size, body, crew } = traits;
  if (size !== undefined) return { name, body: body ?? "mecha", size, crew: crew ?? "Trained", items };
  const listed = findModel?.(name) ?? allNamed(name, roster, rosterNames)[0];
  if (!listed) {
    const names = roster.map((design) => design.name);
    throw isNot("on the roster", `Give a design of your own a size, as in “${EXAMPLE}”.`)(name, names);
  }
  const hasOwnItems = items.length === 0 || String(items.toSorted()) === String(listed.items.toSorted());
  if (hasOwnItems && (body ?? listed.body) === listed.body) return { ...listed, crew: crew ?? listed.crew };
  if (isInfantry(listed)) throw new Refusal(`${listed.name} can't be changed. Write just its name.`);
  throw new Refusal(`To change ${listed.name}, give its size and all its items, as in “${EXAMPLE}”.`);
}

/** Its armour and its packs follow from its size and its items, so stating others is a mistake (MA-B5, MA-B6). */
function checkFigures(design: Design, armour: number | undefined, itemWords: readonly string[]): void {
  if (armour !== undefined && armour !== armourOf(design)) {
    throw new Refusal(
      `${design.name} has armour ${armourOf(design)}, and not ${armour}. Armour equals its Size, plus 1 for each Armour item, as in “with 2x Armour”.`,
    );
  }
  for (const word of itemWords.filter((each) => PACKS.test(each))) {
    const racks = readItems(word).filter((item) => item === "Swarm").length;
    const packs = packsInRack(design.size);
    if (racks === 0 || ![packs, racks * packs].includes(Number(PACKS.exec(word)?.[1])))
      throw new Refusal(`${quoted(word)}: each Swarm gives ${design.name} ${packs} packs. Leave the packs out.`);
  }
}

/** Traits and items may come in any order, in brackets or after "with". */
function readDesign(line: UnitLine, roster: readonly Design[], findModel?: FindModel<Design>): Design {
  const isTrait = (word: string): boolean => isOptionIn(TRAITS.slots, word);
  const traitWords = [...line.traits.filter((word) => !isItem(word)), ...line.extras.filter(isTrait)];
  const itemWords = [...line.traits.filter(isItem), ...line.extras.filter((word) => !isTrait(word))];
  const traits = readOptions(TRAITS, traitWords, line.name);
  const design = designFrom(line.name, traits, itemWords.flatMap(readItems), roster, findModel);
  checkFigures(design, traits.armour, itemWords);
  return { ...design, name: nameGiven(line, design.name, roster) };
}

export function parseForce(draft: string, roster: readonly Design[], findModel?: FindModel<Design>): Design[] {
  const lines = parseUnitLines(draft, { example: EXAMPLE, isOwnDesign: (words) => words.some(SIZE.accepts) });
  return lines.map((line) => readDesign(line, roster, findModel));
}

export function lineOf(design: Design, roster: readonly Design[]): UnitLine {
  const { name, body, size, items } = design;
  const crew = writeOptions([CREW], design, { crew: "Trained" });
  const isListed = roster.some(
    (each) => each.name === name && each.body === body && each.size === size && String(each.items) === String(items),
  );
  if (isListed) return { name, traits: crew, extras: [] };
  // Infantry have no size, so they can't be written as a design.
  const infantry = isInfantry(design) && roster.find((each) => each.body === body);
  if (infantry) return { name: infantry.name, givenName: name, traits: crew, extras: [] };
  return { name, traits: [...writeOptions([SIZE, BODY], design), ...crew], extras: tallied(items) };
}
