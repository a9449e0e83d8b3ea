import { checkNameLength } from "../names.js";
import { Refusal } from "../refusal.js";
import { quoted } from "../words.js";

/** What every game's force text has in common: `2x Name (trait, trait) with extra, extra`, one to a line. */

/** More than any legal force holds of anything. It only stops a typo from filling the screen. */
export const MAX_COPIES = 30;

/** Split at line ends and semicolons, without bullets or blank lines. */
export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n;]+/)
    .map((line) =>
      line
        .replace(/[\p{Cc}\s]+/gu, " ")
        .replace(/^\s*[-*•]\s+/, "")
        .trim(),
    )
    .filter((line) => line !== "");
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
  if (/·|\swith\s/i.test(`${name} `)) throw new Refusal(`${quoted(name)} can't be a name. Leave out “with” and “·”.`);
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

/** One entry for each unit, so "2x Zaku" gives two. */
export function parseEntries(text: string, example: string): Entry[] {
  const entries = linesOf(text).flatMap((line) => {
    const [unit = "", ...extras] = line.split(/\swith\s(?![^(]*\))/i);
    const { copies, rest } = withoutCount(unit.trim());
    const entry = { ...nameAndTraits(rest, example), extras: extras.flatMap(commaSeparated) };
    return Array.from({ length: copies }, () => entry);
  });
  if (entries.length > 2 * MAX_COPIES) throw new Refusal("That is far more than a force can hold.");
  return entries;
}

/** A line that `parseEntries` reads back as the same entry. */
export function formatEntry({ name, traits, extras }: Entry): string {
  // Without the count, a name that starts with a number would be read as one.
  const safeName = /^\p{L}[^:]*$/u.test(name) ? name : `1x ${name}`;
  return `${safeName}${traits.length > 0 ? ` (${traits.join(", ")})` : ""}${extras.length > 0 ? ` with ${extras.join(", ")}` : ""}`;
}
