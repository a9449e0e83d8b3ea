import { checkNameLength } from "../names.js";
import { type PastedLine, pastedLines } from "../pasted.js";
import { Refusal } from "../refusal.js";
import { quoted } from "../words.js";

/** What every game's force text has in common: `2x Name (trait, trait) with extra, extra`, one to a line. */

/** More than any legal force holds of anything. It only stops a typo from filling the screen. */
export const MAX_COPIES = 30;

/** One unit's worth of text: a line, or what lies between its semicolons. */
export interface Item {
  readonly text: string;
  readonly line: number;
  /** "Line 3", or "Line 1, item 2". */
  readonly place: string;
  /** It had a bullet or a list number. */
  readonly isListed: boolean;
}

const BULLET = /^(?:[*+] |[-–—•◦▪‣●·] ?|\(?\d{1,3}[.)](?: |(?=\p{L})))(?:\[[ x]\] )?/iu;

/** Lines that people put in a list, and that say nothing about what is in it. */
const LABEL = /^(?:#+ ?)?\**(?:=+$|(?:units|hand|hand cards|cards):?\**$|(?:total|points|cost)\b ?:?\** ?\d)/i;

/** A cost noted after a unit, which is worked out afresh. */
const COST = / (?:[-–—] ?[\d.½]{1,5} ?(?:points?|pts?)|[([][\d.½]{1,5} ?(?:points?|pts?)[)\]])$/i;

function withoutEmphasis(text: string): string {
  return text.replace(/^(\*{1,3}|_{1,3}|")([^*_"]+)\1(?=:?$)/, "$2");
}

export function itemsOn({ number, text }: PastedLine): Item[] {
  const parts = withoutEmphasis(text)
    .split(";")
    .map((part) => part.trim())
    .filter((part) => part !== "");
  const items = parts.map((part, index) => ({
    text: withoutEmphasis(part.replace(BULLET, ""))
      .replace(/(?<![ .,:])[ .,:]+$/, "")
      .replace(COST, ""),
    line: number,
    place: parts.length > 1 ? `Line ${number}, item ${index + 1}` : `Line ${number}`,
    isListed: BULLET.test(part),
  }));
  return items.filter((item) => item.text !== "" && !LABEL.test(item.text));
}

/** What a line says about the force that follows it. */
export interface Heading {
  /** A `title` is a Markdown heading, which may give the name, the system or both. */
  readonly kind: "name" | "system" | "title";
  readonly text: string;
}

export function headingIn(line: string): Heading | undefined {
  if (LABEL.test(line)) return undefined;
  const bare = withoutEmphasis(line.replace(/^#+ ?| #+$/g, ""));
  const [, key, text = ""] = /^(?:\*\*)?(force|name|title|system|game) ?:(?:\*\*)? ?(.*)$/i.exec(bare) ?? [];
  if (key !== undefined) return { kind: /system|game/i.test(key) ? "system" : "name", text };
  return line.startsWith("#") ? { kind: "title", text: bare } : undefined;
}

/** Split at line ends and semicolons, without bullets or blank lines. */
export function linesOf(text: string): string[] {
  return pastedLines(text)
    .flatMap(itemsOn)
    .map((item) => item.text);
}

/** One item a line, with equal neighbours counted: "2x Zaku". */
export function withCounts(draft: string): string {
  const runs: { text: string; copies: number }[] = [];
  for (const text of linesOf(draft)) {
    const last = runs.at(-1);
    if (last?.text === text && last.copies < MAX_COPIES) last.copies++;
    else runs.push({ text, copies: 1 });
  }
  return runs.map(({ text, copies }) => (copies > 1 ? `${copies}x ${text.replace(/^1x /, "")}` : text)).join("\n");
}

/** "2x Zaku", "2 Zaku" or "Zaku x2". */
export function withoutCount(item: string): { copies: number; rest: string } {
  const { before, after, rest } =
    /^(?:(?<before>\d+)(?: [x×] |[x×] ?| ))?(?<rest>.+?)(?: [x×] ?(?<after>\d+))?$/i.exec(item)?.groups ?? {};
  const copies = Number(before ?? after ?? 1);
  if (copies < 1 || copies > MAX_COPIES) throw new Refusal(`${quoted(item)}: the number must be 1 to ${MAX_COPIES}.`);
  return { copies, rest: rest ?? item };
}

/** "Lancer (base 3, Melee)". `example` shows the player how a design is written. */
export function nameAndTraits(text: string, example: string): { name: string; traits: string[] } {
  const [, name, inBrackets = ""] = /^([^()]+?)\s*(?:\(([^()]*)\))?$/.exec(text) ?? [];
  if (name === undefined) throw new Refusal(`I can't read ${quoted(text)}. Write a design as “${example}”.`);
  checkNameLength(name);
  // Typed in a command, what follows the dot would be taken for a suggestion's notes.
  if (/·|\s(?:with|w\/)\s/i.test(`${name} `))
    throw new Refusal(`${quoted(name)} can't be a name. Leave out “with” and “·”.`);
  return { name, traits: commaSeparated(inBrackets) };
}

/** Commas inside brackets don't count. */
export function commaSeparated(text: string): string[] {
  const items = text.split(/,(?![^(]*\))/);
  return items.map((item) => item.trim()).filter((item) => item !== "");
}

export interface Entry {
  readonly name: string;
  readonly traits: readonly string[];
  /** What follows "with". Each may have a count or brackets of its own. */
  readonly extras: readonly string[];
}

/** An extra with brackets has a name of the player's own, which may have an "and" in it. */
function splitAtAnd(extra: string): string[] {
  return extra.includes("(")
    ? extra.split(/(?<=\)) (?:and|&) /i)
    : extra.replace(/^(?:and|&) /i, "").split(/ (?:and|&) /i);
}

/** One entry for each unit, so "2x Zaku" gives two. */
export function parseEntries(text: string, example: string): Entry[] {
  const entries = linesOf(text).flatMap((line) => {
    const [unit = "", ...extras] = line.split(/\s(?:with|w\/)\s(?![^(]*\))/i);
    const { copies, rest } = withoutCount(unit.trim());
    const entry = { ...nameAndTraits(rest, example), extras: extras.flatMap(commaSeparated).flatMap(splitAtAnd) };
    return Array.from({ length: copies }, () => entry);
  });
  if (entries.length > 2 * MAX_COPIES) throw new Refusal("That is far more than a force can hold.");
  return entries;
}

/** A line that `parseEntries` reads back as the same entry. */
export function formatEntry({ name, traits, extras }: Entry): string {
  // Without the count, a name that starts with a number would be read as one, and some others as headings.
  const safeName = /^\p{L}[^:]*$/u.test(name) && !LABEL.test(name) ? name : `1x ${name}`;
  const inBrackets = traits.length > 0 ? ` (${traits.join(", ")})` : "";
  const fitted = extras.length > 0 ? ` with ${extras.join(", ")}` : "";
  return `${safeName}${inBrackets}${fitted}`;
}
