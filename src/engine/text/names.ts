import { distance } from "fastest-levenshtein";
import { memoisedText } from "../basics/memo.js";
import { Refusal } from "../basics/refusal.js";
import { nearName, sharedName, UnclearName } from "./unclear-name.js";
import { quoted } from "./words.js";

export const MAX_NAME_LENGTH = 32;

/** Invisible characters, except the tags that tell the flags of England, Scotland and Wales apart. */
const INVISIBLE = /(?![\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}/gu;
const EMOJI = /[\p{So}\p{Emoji_Modifier}\p{Extended_Pictographic}\u{e0020}-\u{e007f}]/gu;
const IS_PLAIN = /^[a-z\d]*$/;
const SPELLING = new RegExp(`[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}]*|${EMOJI.source}`, "gu");

/**
 * The text without differences of letter case, Unicode composition, invisible characters or style of apostrophe and
 * dash.
 */
export function foldText(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(/[‘’´`]/g, "'")
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("i\u0307", "i")
    .replaceAll("ς", "σ")
    .replace(/\p{Pd}/gu, "-");
}

/**
 * A name as it is compared: without letter case, spaces or punctuation, unless that leaves nothing. Accents and emoji
 * stay.
 */
export const normalise = memoisedText((text) => foldText(text).match(SPELLING)?.join("") ?? text.trim());

/** As `normalise`, and without emoji too, unless the name has nothing else. */
export const withoutEmoji = memoisedText((text) => normalise(text).replace(EMOJI, "") || normalise(text));

/**
 * The value for a unique `key` column, given the rows that share it. A stored key may have been made without its name's
 * marks and emoji, so rows are told apart by name, and a row keeps the key that it has.
 */
export function keyAmong(name: string, rows: readonly { readonly name: string; readonly key: string }[]): string {
  const wanted = normalise(name);
  const namesake = rows.find((row) => normalise(row.name) === wanted);
  return namesake?.key ?? (rows.some(({ key }) => key === wanted) ? `${wanted}#2` : wanted);
}

export function checkNameLength(name: string): void {
  if (name.length > MAX_NAME_LENGTH) {
    throw new Refusal(`${quoted(name)} is too long: a name can have at most ${MAX_NAME_LENGTH} characters.`);
  }
}

/**
 * Returns every item that has the text as a name. A name's emoji may be left out, unless only emoji tell two names
 * apart.
 */
export function allNamed<T>(text: string, items: readonly T[], namesOf: (item: T) => readonly string[]): T[] {
  const wanted = normalise(text);
  if (wanted === "") return [];
  const exact: T[] = [];
  const withEmoji: T[] = [];
  const spellings = new Set<string>();
  for (const item of items) {
    let isExact = false;
    let hasEmoji = false;
    for (const name of namesOf(item)) {
      const spelling = normalise(name);
      isExact ||= spelling === wanted;
      if (spelling.length <= wanted.length || IS_PLAIN.test(spelling) || withoutEmoji(name) !== wanted) continue;
      hasEmoji = true;
      spellings.add(spelling);
    }
    if (isExact) exact.push(item);
    if (hasEmoji) withEmoji.push(item);
  }
  if (exact.length > 0) return exact;
  return spellings.size > 1 ? [] : withEmoji;
}

/** "Zaku II" is "Zaku" for short, and "GM Cold District" is "GM" or "GM Cold". */
export function firstWordsOf(name: string): string[] {
  return [...name.matchAll(/\s+/g)].map(({ index }) => name.slice(0, index));
}

const MOST_NEAR_MISSES = 5;
const MOST_LISTED = 12;

/** Returns the names that are closest to the text in spelling, if any is close. */
function nearest(text: string, names: readonly string[]): string[] {
  const typed = normalise(text);
  if (typed.length < 2) return [];
  const tolerated = Math.max(1, Math.floor(typed.length / 3));
  function gap(name: string): number {
    const spelling = normalise(name);
    if (spelling.startsWith(typed)) return 0.5;
    return Math.abs(spelling.length - typed.length) > tolerated ? Number.POSITIVE_INFINITY : distance(typed, spelling);
  }
  const gaps = names.map(gap);
  const least = gaps.reduce((a, b) => Math.min(a, b), tolerated);
  return names.filter((_, index) => gaps[index] === least);
}

/** " Did you mean Gundam?" for a near miss, or nothing. */
export function didYouMean(text: string, names: readonly string[]): string {
  const [name] = nearest(text, names);
  return name === undefined ? "" : ` Did you mean ${name}?`;
}

/** Returns a few names that the text may be a typo for, or else that have the text as one of their words. */
export function nearMisses(text: string, names: readonly string[]): string[] {
  const slips = nearest(text, names);
  const found = slips.length > 0 ? slips : allNamed(text, names, (name) => name.split(/[\s-]+/));
  return [...new Set(found)].slice(0, MOST_NEAR_MISSES);
}

/** The refusal of text that is none of the names. It offers near misses, or else every name if there are few. */
export function notAmong(text: string, names: readonly string[], problem: string): UnclearName {
  const near = nearMisses(text, names);
  if (near.length > 0) return nearName(text, problem, near);
  const distinct = [...new Set(names)];
  const meanings = distinct.length <= MOST_LISTED ? distinct : [];
  const word = (some: readonly string[]): string => `${problem} Choose from: ${some.join(", ")}.`;
  return new UnclearName({ kind: "unknown", text, meanings, problem, word });
}

type NamesOf<T> = (item: T) => readonly [string, ...string[]];

/** Returns the first item with this name, or refuses. `what` completes "… is not", as in "a map". */
export function theOneNamed<T>(text: string, items: readonly T[], namesOf: NamesOf<T>, what: string): T {
  const [found] = allNamed(text, items, namesOf);
  if (found !== undefined) return found;
  throw notAmong(
    text,
    items.map((item) => namesOf(item)[0]),
    `${quoted(text)} is not ${what}.`,
  );
}

/** As `theOneNamed`, but it also refuses when the text is a short name of several items and the full name of none. */
export function theOnlyNamed<T>(text: string, items: readonly T[], namesOf: NamesOf<T>, what: string): T {
  const fitting = allNamed(text, items, namesOf);
  const [exact] = allNamed(text, fitting, (item) => [namesOf(item)[0]]);
  const names = [...new Set(fitting.map((item) => namesOf(item)[0]))];
  if (exact === undefined && names.length > 1) throw sharedName(text, names);
  return exact ?? theOneNamed(text, items, namesOf, what);
}
