import { distance } from "fastest-levenshtein";
import { memoisedWeakly } from "../../engine/basics/memo.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { searchPageOf } from "./search-pages.js";
import { keyWordsOf, splitIntoWords } from "./search-terms.js";
import { isSwapOf } from "./spelling.js";

/** Words that can come before a game's name, and are removed from the question with it. */
const INTRODUCTIONS = new Set(["in", "for", "under", "playing"]);
const SHORTEST_MISSPELT = 6;

/** A game's names, longest first, so that "Gunpla Skirmish" is not read as "Gunpla" and a word to search for. */
const namesOf = memoisedWeakly((ruleset: Ruleset) => {
  const { names, ambiguousNames } = searchPageOf(ruleset);
  return [...names, ...ambiguousNames]
    .map((name) => ({ words: splitIntoWords(name), isAmbiguous: ambiguousNames.includes(name) }))
    .sort((a, b) => b.words.length - a.words.length);
});

function isSpellingOf(typed: string, word: string): boolean {
  if (word.length < SHORTEST_MISSPELT) return typed === word;
  return distance(typed, word) <= 1 || isSwapOf(typed, word);
}

export interface NamedGames {
  /** The games, in the order in which the question names them. */
  readonly rulesets: readonly Ruleset[];
  /** The question without the games' names. */
  readonly rest: string;
}

/**
 * Finds the games that a question names. A name that is also ordinary words counts only at the start of the question,
 * or after a word such as "in".
 */
export function gamesNamedIn(question: string): NamedGames {
  const tokens = [...question.matchAll(/[\p{L}\p{M}\d]+(?:['’]\p{L}+)?/gu)].map((match) => ({
    word: splitIntoWords(match[0]).join(""),
    start: match.index,
    end: match.index + match[0].length,
  }));
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    const introduction = before && INTRODUCTIONS.has(before.word) ? before : undefined;
    for (const ruleset of RULESETS) {
      const name = namesOf(ruleset).find(
        ({ words, isAmbiguous }) =>
          (!isAmbiguous || !before || introduction) &&
          words.every((word, offset) => isSpellingOf(tokens[at + offset]?.word ?? "", word)),
      );
      if (!name) continue;
      const head = question.slice(0, (introduction ?? token).start).trimEnd();
      const tail = question.slice(tokens[at + name.words.length - 1]?.end);
      const { rulesets, rest } = gamesNamedIn(`${head}${tail}`.replace(/^[\s\p{P}]+|\(\)/gu, "").trim());
      return { rulesets: [...new Set([ruleset, ...rulesets])], rest: keyWordsOf(rest).length > 0 ? rest : "" };
    }
  }
  return { rulesets: [], rest: question };
}
