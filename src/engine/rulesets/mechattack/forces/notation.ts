import { range } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { uncounted, withoutCount } from "../../../skirmish/forces/counts.js";
import { formatUnitLine, parseUnitLines, type UnitLine } from "../../../skirmish/forces/notation.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import { allNamed, didYouMean } from "../../../text/names.js";
import { quoted } from "../../../text/words.js";
import { CREWS, ITEM_RULES, ITEMS, type Item } from "../data/items.js";
import {
  armourOf,
  buildPointsOf,
  costOf,
  type Design,
  isInfantry,
  itemNamed,
  namesOfItem,
  packsInRack,
  rosterNames,
  tallied,
} from "./design.js";

const EXAMPLE = "Hunter (size 3, Veteran) with Class 3, 2x GMS, PDS";
const BODIES = ["mecha", "vehicle"] as const;

export const NOTATION = `One unit a line: “2x Raptor”, “Strider (Elite)” or “${EXAMPLE}”.`;

const SIZE = /^size\s*(\d{1,3})$/i;
const PACKS = / ?\((\d{1,3}) packs?\)$/i;
const ARMOUR_CLASS = /^armou?r(?: class)? ?(\d{1,2})$/i;

type Traits = Partial<Pick<Design, "size" | "body" | "crew"> & { armour: number }>;

function crewNames(crew: string): string[] {
  return [crew, `${crew} crew`];
}

/** People write "with Veteran crew" as readily as "(Veteran)". */
function isTrait(text: string): boolean {
  return SIZE.test(text) || ARMOUR_CLASS.test(text) || allNamed(text, [...CREWS, ...BODIES], crewNames).length > 0;
}

function isItem(text: string): boolean {
  return allNamed(uncounted(text.replace(PACKS, "")), ITEMS, namesOfItem).length > 0;
}

export function isDetail(text: string): boolean {
  return isTrait(text) || isItem(text);
}

/** Beside a size or an item, the author writes build points (MA-B2). */
export function priceOf(text: string, roster: readonly Design[]): number | undefined {
  const [, size] = SIZE.exec(text) ?? [];
  const [item] = allNamed(text, ITEMS, namesOfItem);
  const [listed] = allNamed(text, roster, rosterNames);
  if (size !== undefined) return buildPointsOf(Number(size));
  return item ? ITEM_RULES[item].cost : listed && costOf(listed);
}

function readTrait(text: string): Traits {
  const [, size] = SIZE.exec(text) ?? [];
  const [, armour] = ARMOUR_CLASS.exec(text) ?? [];
  const [body] = allNamed(text, BODIES, (each) => [each]);
  const [crew] = allNamed(text, CREWS, crewNames);
  if (armour !== undefined) return { armour: Number(armour) };
  if (size !== undefined) return { size: Number(size) };
  if (body) return { body };
  if (crew) return { crew };
  const help = didYouMean(text, [...CREWS, ...BODIES]) || ` Write a design as “${EXAMPLE}”.`;
  throw new Refusal(`${quoted(text)} is not a size, a crew, “mecha” or “vehicle”.${help}`);
}

function readTraits({ name, traits }: UnitLine): Traits {
  const read: Traits = {};
  for (const trait of traits.map(readTrait)) {
    const repeated = Object.keys(trait).find((key) => key in read);
    if (repeated) throw new Refusal(`${name} can have only one ${repeated}.`);
    Object.assign(read, trait);
  }
  return read;
}

function readItems(extra: string): Item[] {
  const { copies = 1, rest } = withoutCount(extra.replace(PACKS, ""));
  return range(1, copies).map(() => itemNamed(rest));
}

/** A size makes it the player's own design, whatever it is called. */
function designFrom(name: string, traits: Traits, items: Item[], roster: readonly Design[]): Design {
  const { size, body, crew = "Trained" } = traits;
  if (size !== undefined) return { name, body: body ?? "mecha", size, crew, items };
  const [listed] = allNamed(name, roster, rosterNames);
  if (!listed) {
    const names = roster.map((design) => design.name);
    const help = didYouMean(name, names) || ` Give a design of your own a size, as in “${EXAMPLE}”.`;
    throw new Refusal(`${quoted(name)} is not on the roster.${help}`);
  }
  const hasOwnItems = items.length === 0 || String(items.toSorted()) === String(listed.items.toSorted());
  if (hasOwnItems && (body ?? listed.body) === listed.body) return { ...listed, crew };
  if (isInfantry(listed)) throw new Refusal(`${listed.name} can't be changed. Write just its name.`);
  throw new Refusal(`To change ${listed.name}, give its size and all its items, as in “${EXAMPLE}”.`);
}

/** Its armour and its packs follow from its size and its items, so stating others is a mistake (MA-B5, MA-B6). */
function checkFigures(design: Design, { armour }: Traits, items: readonly string[]): void {
  if (armour !== undefined && armour !== armourOf(design)) {
    throw new Refusal(
      `${design.name} has armour ${armourOf(design)}, and not ${armour}. Armour equals its Size, plus 1 for each Armour item, as in “with 2x Armour”.`,
    );
  }
  for (const text of items.filter((item) => PACKS.test(item))) {
    const racks = readItems(text).filter((item) => item === "Swarm").length;
    const packs = packsInRack(design.size);
    if (racks === 0 || ![packs, racks * packs].includes(Number(PACKS.exec(text)?.[1])))
      throw new Refusal(`${quoted(text)}: each Swarm gives ${design.name} ${packs} packs. Leave the packs out.`);
  }
}

/** Traits and items may come in any order, in brackets or after "with". */
function readDesign(entry: UnitLine, roster: readonly Design[]): Design {
  const traitWords = [...entry.traits.filter((word) => !isItem(word)), ...entry.extras.filter(isTrait)];
  const itemWords = [...entry.traits.filter(isItem), ...entry.extras.filter((word) => !isTrait(word))];
  const traits = readTraits({ ...entry, traits: traitWords });
  const design = designFrom(entry.name, traits, itemWords.flatMap(readItems), roster);
  checkFigures(design, traits, itemWords);
  return { ...design, name: nameGiven(entry, design.name, roster) };
}

export function parseForce(draft: string, roster: readonly Design[]): Design[] {
  const isOwnDesign = (words: readonly string[]): boolean => words.some((word) => SIZE.test(word));
  return parseUnitLines(draft, { example: EXAMPLE, isOwnDesign }).map((entry) => readDesign(entry, roster));
}

function formatDesign({ name, body, size, crew, items }: Design, roster: readonly Design[]): string {
  const crews = crew === "Trained" ? [] : [crew];
  const isListed = roster.some(
    (each) => each.name === name && each.body === body && each.size === size && String(each.items) === String(items),
  );
  if (isListed) return formatUnitLine({ name, traits: crews, extras: [] });
  // Infantry have no size, so they can't be written as a design.
  const infantry = isInfantry({ body }) && roster.find((each) => each.body === body);
  if (infantry) return formatUnitLine({ name: infantry.name, givenName: name, traits: crews, extras: [] });
  return formatUnitLine({ name, traits: [`size ${size}`, body, ...crews], extras: tallied(items) });
}

export function formatForce(force: readonly Design[], roster: readonly Design[]): string {
  return force.map((design) => formatDesign(design, roster)).join("\n");
}
