import { range } from "../../../lists.js";
import { allNamed, didYouMean } from "../../../names.js";
import { Refusal } from "../../../refusal.js";
import { type Entry, formatEntry, parseEntries, withoutCount } from "../../../setup/notation.js";
import { quoted } from "../../../words.js";
import { CREWS, type Item } from "../data/items.js";
import { type Design, isInfantry, itemNamed, rosterNames, tallied } from "./design.js";

const EXAMPLE = "Hunter (size 3, Veteran) with Class 3, 2x GMS, PDS";
const BODIES = ["mecha", "vehicle"] as const;

export const NOTATION = `One unit a line: “2x Raptor”, “Strider (Elite)” or “${EXAMPLE}”.`;

type Traits = Partial<Pick<Design, "size" | "body" | "crew">>;

function crewNames(crew: string): string[] {
  return [crew, `${crew} crew`];
}

/** People write "with Veteran crew" as readily as "(Veteran)". */
function isCrew(text: string): boolean {
  return allNamed(text, CREWS, crewNames).length > 0;
}

function readTrait(text: string): Traits {
  const [, size] = /^size\s*(\d{1,3})$/i.exec(text) ?? [];
  const [body] = allNamed(text, BODIES, (each) => [each]);
  const [crew] = allNamed(text, CREWS, crewNames);
  if (size !== undefined) return { size: Number(size) };
  if (body) return { body };
  if (crew) return { crew };
  const help = didYouMean(text, [...CREWS, ...BODIES]) || ` Write a design as “${EXAMPLE}”.`;
  throw new Refusal(`${quoted(text)} is not a size, a crew, “mecha” or “vehicle”.${help}`);
}

function readTraits({ name, traits }: Entry): Traits {
  const read: Traits = {};
  for (const trait of traits.map(readTrait)) {
    const repeated = Object.keys(trait).find((key) => key in read);
    if (repeated) throw new Refusal(`${name} can have only one ${repeated}.`);
    Object.assign(read, trait);
  }
  return read;
}

function readItems(extra: string): Item[] {
  const { copies, rest } = withoutCount(extra);
  return range(1, copies).map(() => itemNamed(rest));
}

/** A size makes it the player's own design, whatever it is called. */
function readDesign(entry: Entry, roster: readonly Design[]): Design {
  const { name } = entry;
  const {
    size,
    body,
    crew = "Trained",
  } = readTraits({ ...entry, traits: [...entry.traits, ...entry.extras.filter(isCrew)] });
  const items = entry.extras.filter((extra) => !isCrew(extra)).flatMap(readItems);
  if (size !== undefined) return { name, body: body ?? "mecha", size, crew, items };
  const [listed] = allNamed(name, roster, rosterNames);
  if (!listed) {
    const names = roster.map((design) => design.name);
    const help = didYouMean(name, names) || ` Give a design of your own a size, as in “${EXAMPLE}”.`;
    throw new Refusal(`${quoted(name)} is not on the roster.${help}`);
  }
  if (items.length === 0 && body === undefined) return { ...listed, crew };
  if (isInfantry(listed)) throw new Refusal(`${listed.name} can't be changed. Write just its name.`);
  throw new Refusal(`To change ${listed.name}, give its size and all its items, as in “${EXAMPLE}”.`);
}

export function parseForce(draft: string, roster: readonly Design[]): Design[] {
  return parseEntries(draft, EXAMPLE).map((entry) => readDesign(entry, roster));
}

function formatDesign({ name, body, size, crew, items }: Design, roster: readonly Design[]): string {
  const crews = crew === "Trained" ? [] : [crew];
  const isListed = roster.some(
    (each) => each.name === name && each.body === body && each.size === size && String(each.items) === String(items),
  );
  if (isListed) return formatEntry({ name, traits: crews, extras: [] });
  return formatEntry({ name, traits: [`size ${size}`, body, ...crews], extras: tallied(items) });
}

export function formatForce(force: readonly Design[], roster: readonly Design[]): string {
  return force.map((design) => formatDesign(design, roster)).join("; ");
}
