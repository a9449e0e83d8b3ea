import { memoised } from "../../basics/memo.js";
import { orRefusal, Refusal } from "../../basics/refusal.js";
import type { OwnModel } from "../../core/force-builder.js";
import { allNamedInPart, HANGAR_MARK, modelCalled, namedExactly } from "../../text/own-names.js";
import type { PastedLine } from "../../text/pasted.js";
import { uncounted } from "./counts.js";
import { isReadable, type Vocabulary } from "./layout.js";
import type { StandIns } from "./quoted-names.js";
import { withoutEmphasis } from "./segments.js";
import { isPlainName } from "./unit-names.js";

/** Finds a player's own models in a force that they have typed, by their whole names or by a part. */

/** What one typed force is searched with. */
export interface ModelSearch {
  readonly words: Vocabulary;
  readonly rosterNames: readonly string[];
  readonly models: readonly OwnModel[];
  readonly standIns: StandIns;
}

function isGameWord(words: Vocabulary, text: string): boolean {
  return words.isDetail(text) || isReadable(words, text);
}

/** A count, a list or a refit, as the builder would write them. */
const NOTATION = /^\d+x |[(,;]| with /i;

/**
 * Whether a name has to be hidden for the game's parser to take it whole. One that is itself a force, as "Gelgoog (Ace)"
 * is, keeps that meaning.
 */
function isAwkward(words: Vocabulary, name: string): boolean {
  if (!/\p{L}/u.test(name) || (isPlainName(name) && uncounted(name) === name)) return false;
  return !NOTATION.test(name) || !isGameWord(words, name);
}

const IN_WORD = /[\p{L}\p{N}]/u;

/** The text in lower case, with every character where it was. */
function lowerCase(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase();
}

/** Replaces each place where the phrase stands apart from other words, in any letter case. */
function replacePhrase(line: string, phrase: string, replace: (written: string) => string, from = 0): string {
  const start = lowerCase(line).indexOf(lowerCase(phrase), from);
  if (start < 0) return line;
  const end = start + phrase.length;
  if (IN_WORD.test(line.charAt(start - 1) + line.charAt(end))) return replacePhrase(line, phrase, replace, start + 1);
  const before = line.slice(0, start) + replace(line.slice(start, end));
  return replacePhrase(before + line.slice(end), phrase, replace, before.length);
}

function withNameHidden({ words, standIns }: ModelSearch, line: string, name: string): string {
  const marked = [name + HANGAR_MARK, name + HANGAR_MARK.trim()];
  const phrases = isAwkward(words, name) ? [...marked, `"${name}"`, name] : marked;
  return phrases.reduce((text, phrase) => replacePhrase(text, phrase, (written) => standIns.hide(name, written)), line);
}

/** A quoted name has been hidden already, and its mark is left over. */
function withoutSpareMarks(standIns: StandIns, line: string): string {
  return line.replace(/(.) ?\(hangar\)/gi, (marked, letter: string) => (standIns.nameFor(letter) ? letter : marked));
}

/** In a part of a name, such as "Gundam (Ver.Ka)", brackets would be read as holding figures. */
function withoutNameBrackets(words: Vocabulary, names: readonly string[], line: string): string {
  return line.replace(/\(([^()]+)\)/g, (brackets, inside: string) => {
    const isInName = names.some((name) => lowerCase(name).includes(lowerCase(brackets)));
    return isInName && /\p{L}/u.test(inside) && !words.isDetail(inside) ? ` ${inside}` : brackets;
  });
}

/** Returns the lines with a stand-in for each model's whole name that needs one, so that it needs no quotes. */
export function withModelsHidden(search: ModelSearch, lines: readonly PastedLine[]): readonly PastedLine[] {
  const { words, models, standIns } = search;
  if (models.length === 0) return lines;
  const names = models.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const whole = lowerCase(lines.map(({ text }) => text).join("\n"));
  const written = names.filter((name) => whole.includes(lowerCase(name)));
  const bracketed = names.filter((name) => name.includes("("));
  return lines.map(({ number, text }) => {
    const inLine = written.filter((name) => lowerCase(text).includes(lowerCase(name)));
    const hidden = inLine.reduce((line, name) => withNameHidden(search, line, name), text);
    return { number, text: withoutNameBrackets(words, bracketed, withoutSpareMarks(standIns, hidden)) };
  });
}

/** Returns the words of each line that is marked as a heading, by a colon or by emphasis. */
function headingsAmong(lines: readonly PastedLine[]): string[] {
  return lines
    .filter(({ text }) => text.endsWith(":") || /^[*_]{2}.*[*_]{2}$/.test(text))
    .map(({ text }) => withoutEmphasis(text).replace(/:$/, ""));
}

/**
 * Returns a function that finds the model that a unit's name means. Whatever the game knows by that name comes first, and
 * a model with no figures for it last. A heading is never taken for a part of a name.
 */
export function modelFinder(search: ModelSearch, lines: readonly PastedLine[]): (text: string) => OwnModel | undefined {
  const { words, rosterNames, models, standIns } = search;
  const headings = headingsAmong(lines);
  const withFigures = models.filter(({ draft }) => draft !== undefined);
  function modelFor(text: string): OwnModel | undefined {
    const hiddenName = standIns.nameFor(text);
    if (hiddenName !== undefined) return namedExactly(hiddenName, models);
    if (models.length === 0 || isGameWord(words, text)) return undefined;
    if (headings.includes(text)) return namedExactly(text, models);
    const name = standIns.restore(text);
    return namedExactly(name, models) ?? modelCalled(name, withFigures, rosterNames) ?? allNamedInPart(name, models)[0];
  }
  // The layout is worked out by reading each line several times.
  const remembered = memoised((text: string) => ({ found: orRefusal(() => modelFor(text)) }));
  return (text) => {
    const { found } = remembered(text);
    if (found instanceof Refusal) throw found;
    return found;
  };
}
