import { stemmer } from "stemmer";
import { memoised } from "../../engine/basics/memo.js";
import { foldText } from "../../engine/text/names.js";
import { readSynonyms } from "./search-pages.js";

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/**
 * Words that are never searched for. A general list would also drop words that matter here, such as "first", "through"
 * and "own".
 */
export const STOP_WORDS = setOf(
  `a about actually also am an and any anybody anyone anything are as at basically be because been being but by can
  could did do does doing done exactly explain for from had has have having he hello help her here hey hi him his i id if im
  into is it its ive just kind know like lol me mean meaning means might mine my of ok okay on or our please pls question
  really rule rules say says shall she should so some somebody someone something supposed tell than thanks that the their
  them then there these they thing things this those to u understand us very want was we were will with wondering work works
  would yet you your`,
);

/** Words that help to rank the rules that other words have found, but find none by themselves. */
export const WEAK_WORDS = setOf(
  `able after again all allowed already another before both cannot cant didnt doesnt dont each even every game get gets
  getting give gives go goes going got happen happened happens how in isnt make many more much must need needs no not now one
  only other possible put still take takes use used using way what when where which while who why wont`,
);

/** Returns the words of a text in lower case, without accents or apostrophes. */
export function splitIntoWords(text: string): string[] {
  const plain = foldText(text)
    .normalize("NFD")
    .replace(/\p{M}|'s\b|'/gu, "");
  return plain.match(/[\p{L}\d]+/gu) ?? [];
}

export function keyWordsOf(text: string): string[] {
  return splitIntoWords(text).filter((word) => !STOP_WORDS.has(word));
}

/** Maps each stem, or pair of stems, to one token for each group of synonyms that it is in. */
const synonymTable = memoised((): ReadonlyMap<string, readonly string[]> => {
  const table = new Map<string, string[]>();
  for (const group of readSynonyms()) {
    for (const entry of new Set(group.map((phrase) => keyWordsOf(phrase).map(stemmer).join(""))))
      table.set(entry, [...(table.get(entry) ?? []), `~${group[0]}`]);
  }
  return table;
});

/** A word, or two neighbouring words, as the index holds it. */
export interface SearchTerm {
  /** A pair's stems are joined, so that "counter attack" is also "counterattack". */
  readonly stem: string;
  readonly synonyms: readonly string[];
  /** A pair that the table of synonyms has, such as "close combat", is `strong`, and its own words are `weak`. */
  readonly kind: "strong" | "weak" | "pair";
}

export function searchTermsOf(words: readonly string[]): SearchTerm[] {
  const stems = words.map(stemmer);
  const pairs = stems.slice(1).map((second, index): SearchTerm => {
    const stem = stems[index] + second;
    const synonyms = synonymTable().get(stem);
    return synonyms ? { stem, synonyms, kind: "strong" } : { stem, synonyms: [], kind: "pair" };
  });
  const singles = words.map((word, index): SearchTerm => {
    const stem = stems[index] ?? word;
    if ([pairs[index - 1], pairs[index]].some((pair) => pair?.kind === "strong"))
      return { stem, synonyms: [], kind: "weak" };
    const isWeak = WEAK_WORDS.has(word) || /^\d+$/.test(word);
    return { stem, synonyms: synonymTable().get(stem) ?? [], kind: isWeak ? "weak" : "strong" };
  });
  return [...singles, ...pairs];
}
