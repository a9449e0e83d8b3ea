import { memoisedText } from "../basics/memo.js";
import { Refusal } from "../basics/refusal.js";
import { foldText, nearMisses, normalise } from "./names.js";
import { tidyText } from "./pasted.js";
import { looksLikeTag } from "./tags.js";
import { nearName, sharedName } from "./unclear-name.js";
import { quoted } from "./words.js";

/** The names that players give their units, which are free text, and finding one by a part of it. */

/** In characters as Discord counts them, so an emoji is one. */
export const MAX_UNIT_NAME = 80;

export function checkUnitNameLength(name: string): void {
  if (name.length > MAX_UNIT_NAME && [...name].length > MAX_UNIT_NAME)
    throw new Refusal(`${quoted(name)} is too long: a name can have at most ${MAX_UNIT_NAME} characters.`);
}

/** Tidies a name that was typed in a form or an option, and refuses one that is blank or too long. */
export function typedName(typed: string): string {
  // In a command, " · " starts the notes of an autocomplete choice. A sign that looks the same takes its place.
  const name = tidyText(typed.replace(/\p{Cs}/gu, "")).replaceAll(" · ", " ∙ ");
  if (foldText(name).trim() === "") throw new Refusal("A name needs a letter, a digit or a sign that can be seen.");
  checkUnitNameLength(name);
  return name;
}

/**
 * A model's name as it is compared: without letter case, spaces or punctuation, unless that leaves nothing. Signs and emoji
 * stay, as "∀ Gundam" is not "Gundam".
 */
export const nameKey = memoisedText((name) => foldText(name).replace(/[\p{P}\s]/gu, "") || foldText(name).trim());

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

interface HasName {
  readonly name: string;
}

/** "RX-78" and "RX78" have the same words. */
const wordsOf = memoisedText(
  (text): readonly string[] => foldText(text).match(/\p{L}[\p{L}\p{M}]*|\p{N}+|\p{S}/gu) ?? [],
);

function hasWords({ name }: HasName, words: readonly string[]): boolean {
  const own = wordsOf(name);
  return words.length > 0 && words.every((word) => own.includes(word));
}

/** One or two Latin letters are in too many names to mean any of them. */
const TOO_SHORT = /^[a-z\d]{0,2}$/;

function hasPiece(name: string, text: string): boolean {
  return !TOO_SHORT.test(normalise(text)) && !looksLikeTag(text) && normalise(name).includes(normalise(text));
}

/** In these scripts a word need not stand apart, so a piece of a name counts as much as a word does. */
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** Returns the items that have all of the text's words in their names, or failing that, have it as a piece of one. */
export function allNamedInPart<T extends HasName>(text: string, items: readonly T[]): T[] {
  const words = wordsOf(text);
  const withWords = items.filter((item) => hasWords(item, words));
  if (withWords.length > 0 && !UNSPACED_SCRIPT.test(text)) return withWords;
  return items.filter((item) => withWords.includes(item) || hasPiece(item.name, text));
}

/** On a board, a tag, a square, a number or a short facing such as NE is never taken for part of a name. */
export function couldBePartOfName(text: string): boolean {
  return !looksLikeTag(text) && /[a-z]{3}|[^ -~]/i.test(text);
}

export function namedExactly<T extends HasName>(text: string, items: readonly T[]): T | undefined {
  return items.find(({ name }) => isSameName(name, text));
}

const MOST_MEANINGS = 8;

/**
 * Returns the model that the text names, in full or in part, or nothing if it is like none of them. It refuses to guess
 * between several, and a piece of a word could as well be meant for a roster unit that has it.
 */
export function modelCalled<T extends HasName>(
  text: string,
  models: readonly T[],
  rosterNames: readonly string[] = [],
): T | undefined {
  if (models.length === 0) return undefined;
  const exact = namedExactly(text, models) ?? namedExactly(text.replace(/s$/, ""), models);
  if (exact) return exact;
  const fitting = allNamedInPart(text, models);
  const isPiece = fitting.some((model) => !hasWords(model, wordsOf(text)));
  const meanings = [
    ...fitting.map(({ name }) => name),
    ...rosterNames.filter((name) => isPiece && hasPiece(name, text)),
  ];
  if (meanings.length === 1) return fitting[0];
  if (meanings.length > 1) throw sharedName(text, meanings.slice(0, MOST_MEANINGS));

  const names = models.map(({ name }) => name);
  const near = nearMisses(text, [...names, ...rosterNames]);
  if (!near.some((name) => names.includes(name))) return undefined;
  const where = rosterNames.length > 0 ? "on the roster or in your hangar" : "in your hangar";
  throw nearName(text, `${quoted(text)} is not ${where}.`, near);
}

/** The refusal of a model in a game that it has no figures for. */
export class LacksFigures extends Refusal {
  constructor(name: string) {
    super(`${name} has no stats for this game yet. Give it some with /hangar add.`);
  }
}

/** This mark after a name asks for the player's own model, where the name alone would mean something else. */
export const HANGAR_MARK = " (hangar)";
