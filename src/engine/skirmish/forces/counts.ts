import { Refusal } from "../../basics/refusal.js";
import { digitsOf, SPELT } from "../../text/number-words.js";
import { quoted } from "../../text/words.js";
import { outsideQuotedNames } from "./quoted-names.js";

/** Reads the count before or after a unit, weapon, card or item, and tells it from a number in the name. */

/** More than any legal force holds of anything. It only stops a typo from filling the screen. */
export const MAX_COPIES = 30;

export interface Counted {
  /** Absent if no count was written. */
  readonly copies?: number;
  readonly rest: string;
}

const COUNT_BEFORE = /^(?:(?<digits>\d+)(?<mark> [x×] |[x×] ?| ?×| )|an? )(?<rest>.+)$/i;
const COUNT_AFTER = /^(?<rest>.+?)(?: [x×] ?(?<digits>\d+)| ?\([x×] ?(?<bracketed>\d+)\))$/i;

/** A capital X at the end belongs to the name, as in “Crossbone X2”. */
const COUNT_AFTER_OWN_NAME = / [x×] ?\d+$/;
const PLURAL = /\p{L}[^\P{L}sui]s$/iu;

const SPELT_COUNT = new RegExp(`^${SPELT}(?= )`, "i");

function countBefore(text: string): Counted {
  const { digits, rest = text } = COUNT_BEFORE.exec(text.replace(SPELT_COUNT, digitsOf))?.groups ?? {};
  return { copies: digits === undefined ? undefined : Number(digits), rest };
}

export function countAfter(text: string): Counted {
  const { digits, bracketed, rest = text } = COUNT_AFTER.exec(text)?.groups ?? {};
  return { copies: rest === text ? undefined : Number(digits ?? bracketed), rest };
}

/** The one count among those found in `text`. Refuses two, and one that is out of range. */
export function onlyCount(text: string, ...found: readonly (number | undefined)[]): number | undefined {
  const [copies, other] = found.filter((each) => each !== undefined);
  if (other !== undefined) throw new Refusal(`${quoted(text)} has two counts, ${copies} and ${other}. Keep one.`);
  if (copies !== undefined && (copies < 1 || copies > MAX_COPIES))
    throw new Refusal(`${quoted(text)}: the number must be 1 to ${MAX_COPIES}.`);
  return copies;
}

/** "2x Zaku", "2 Zaku" or "Zaku x2", for something that the game's tables name. */
export function withoutCount(text: string): Counted {
  const before = countBefore(text);
  const after = countAfter(before.rest);
  return { copies: onlyCount(text, before.copies, after.copies), rest: after.rest };
}

/** Returns the text without its count, to look up in a table. Unlike `withoutCount`, it never refuses. */
export function uncounted(text: string): string {
  return countAfter(countBefore(text).rest).rest;
}

/**
 * Reads the count on a name that the player made up. Whatever follows "2x " is the name. A bare number from 2 to `most`
 * could be a count or part of the name, so it is refused with a question unless the name is a plural.
 */
export function withoutCountOnOwnName(text: string, most = MAX_COPIES): Counted {
  const { digits, mark = "", rest = text } = COUNT_BEFORE.exec(text.replace(SPELT_COUNT, digitsOf))?.groups ?? {};
  const copies = Number(digits);
  const isBare = mark === " ";
  const isPlural = copies < 100 && PLURAL.test(rest);
  if (digits === undefined || (isBare && (digits.startsWith("0") || (copies > most && !isPlural)))) {
    const after = COUNT_AFTER_OWN_NAME.test(text) ? countAfter(text) : { rest: text };
    return { ...after, copies: onlyCount(text, after.copies) };
  }
  const isRunTogether = /^x$/i.test(mark) && !/^\p{Lu}/u.test(rest);
  if (isRunTogether || (isBare && (copies > 1 || text.startsWith("One")) && !isPlural)) {
    throw new Refusal(
      `In ${quoted(text)}, is ${digits} a count or part of the name? For ${digits} of them, write “${digits}x ${rest}”. For one of that name, write “1x ${text}”.`,
    );
  }
  return { copies: onlyCount(text, copies), rest };
}

/** Whether part of a name of the player's own would be read as a count, unless "1x" is written before it. */
export function looksCounted(name: string): boolean {
  return /^\d+[ x×]/i.test(name) || SPELT_COUNT.test(name) || COUNT_AFTER_OWN_NAME.test(name);
}

/** A word or sign that may join two weapons, or may be part of one weapon's name. */
export const WEAPON_JOINER = / (?:and|plus|\/) | ?[&+] ?(?=[\p{L}\d])/iu;

/** Whether a weapon's name needs "1x" before it to be read as one weapon. */
export function looksLikeSeveral(name: string): boolean {
  return looksCounted(name) || WEAPON_JOINER.test(name);
}

/**
 * Takes the count off something that a unit can have only once. The count must equal that of the units, as in
 * "2x GiNN with 2x Rookie".
 */
export function oneEach(text: string, unit: { readonly name: string; readonly copies: number }): string {
  const { copies = unit.copies, rest } = withoutCount(text);
  if (copies === unit.copies) return rest;
  if (copies > unit.copies) throw new Refusal(`${quoted(text)} is too many: each ${unit.name} can have only one.`);
  throw new Refusal(
    `Is ${quoted(text)} for each of ${unit.copies}x ${unit.name}, or only for some? For each, write “${rest}” with no count. For some, put those on a line of their own.`,
  );
}

/**
 * Puts "1x" before each name in a saved force that would otherwise be read as having a count, and closes up a "//" in
 * one, which would start a comment. Version 0.1.0 stored such names unmarked,
 * and a saved force must keep its units and weapons.
 */
export function withNamesMarked(draft: string): string {
  return outsideQuotedNames(draft, (text) =>
    text
      .replace(/ ?\/\/ ?/g, "//")
      .replace(/^\p{L}[^()\n]*(?= \()/gmu, (unit) => (looksCounted(unit) ? `1x ${unit}` : unit))
      .replace(/(?<=\) with |\), )(?!1x )[^(),\n]+(?= \()/g, (name) => (looksLikeSeveral(name) ? `1x ${name}` : name)),
  );
}
