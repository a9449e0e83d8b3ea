import type SearchableMap from "minisearch/SearchableMap";
import { best } from "../../engine/basics/lists.js";

/** Words, each with how often it is used. */
export type WordCounts = SearchableMap<number>;

const SHORTEST_CORRECTED = 4;
const SHORTEST_WITH_TWO_MISTAKES = 8;

/** Whether two neighbouring letters are swapped. That counts as two edits, but is the likeliest of mistakes. */
export function isSwapOf(typed: string, word: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  return at >= 0 && word === typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2);
}

/** Returns the known word that an unknown one most likely is, misspelt or unfinished. */
export function correctionOf(typed: string, vocabulary: WordCounts): string | undefined {
  if (typed.length < SHORTEST_CORRECTED || /\d/.test(typed)) return undefined;
  const mostMistakes = typed.length < SHORTEST_WITH_TWO_MISTAKES ? 1 : 2;
  const misspelt = [...vocabulary.fuzzyGet(typed, 2)]
    .filter(([word]) => (word[0] === typed[0] || isSwapOf(typed, word)) && word.length >= SHORTEST_CORRECTED)
    .map(([word, [uses, edits]]) => ({ word, uses, mistakes: isSwapOf(typed, word) ? 0.5 : edits }))
    // With one of its letters changed, a short word is usually another real word.
    .filter(({ word, mistakes }) => mistakes < 1 || Math.max(word.length, typed.length) > SHORTEST_CORRECTED)
    .filter(({ mistakes }) => mistakes <= mostMistakes);
  const unfinished = [...vocabulary.atPrefix(typed)].map(([word, uses]) => ({ word, uses, mistakes: 1.5 }));
  return best([...misspelt, ...unfinished], ({ uses, mistakes }) => -mistakes - 0.1 / uses)?.word;
}
