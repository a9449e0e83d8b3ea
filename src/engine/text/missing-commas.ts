import { range } from "../basics/lists.js";
import { UnclearName } from "./unclear-name.js";
import { listOf, quoted } from "./words.js";

/** Reads an item of a quick roll's `with` option that is several phrases without commas, such as "cover ace". */

/** These limits keep the search short. A longer item is left as it is. */
const MOST_WORDS = 10;
const MOST_READINGS = 8;

const ROLE = /\b(?:attacker|target|defender)\b/i;
const ROLE_LAST = /^(.+) (attacker|target|defender)$/i;
const TWO_NUMBERS = /\d\s.*\d/;
const JOINING_WORD = /^(?:and|[&+/])$/i;
/**
 * These belong to the word after them: "cover no shield" does not start with "cover no", nor "range 9 in cover" with
 * inches.
 */
const LEADING_WORD = /^(?:no|in)$/i;

/** Every way to cut the words into phrases. "veteran target" is a phrase too, and becomes "target veteran". */
export function readingsOf(words: readonly string[], isPhrase: (text: string) => boolean): string[][] {
  const readingsFrom = new Map<number, string[][]>([[words.length, [[]]]]);
  for (const start of range(0, words.length - 1).reverse()) {
    const readings = range(start + 1, words.length).flatMap((end) => {
      if (end < words.length && LEADING_WORD.test(words[end - 1] ?? "")) return [];
      const rests = readingsFrom.get(end) ?? [];
      const phrase = words.slice(start, end).join(" ").replace(ROLE_LAST, "$2 $1");
      const fits = rests.length > 0 && !TWO_NUMBERS.test(phrase) && isPhrase(phrase);
      return fits ? rests.map((rest) => [phrase, ...rest]) : [];
    });
    readingsFrom.set(start, readings.slice(0, MOST_READINGS));
  }
  return readingsFrom.get(0) ?? [];
}

/**
 * Splits an item into phrases. Refuses if it can be cut in several ways, or if "target" could cover several phrases.
 */
export function phrasesIn(item: string, isPhrase: (text: string) => boolean): string[] {
  const words = item.split(/\s+/).filter((word) => !JOINING_WORD.test(word));
  if (words.length < 2 || words.length > MOST_WORDS || isPhrase(item)) return [item];
  const readings = readingsOf(words, isPhrase);
  const [first] = readings;
  if (!first) return [item];
  if (readings.length === 1 && (first.length === 1 || !ROLE.test(item))) return first;
  const problem = `${quoted(item)} needs commas.`;
  const word = (some: readonly string[]): string =>
    `${problem} Do you mean ${listOf(
      some.map((each) => `“${each}”`),
      "or",
    )}?`;
  const meanings = readings.map((phrases) => phrases.join(", "));
  throw new UnclearName({ kind: "joined", text: item, meanings, problem, word });
}
