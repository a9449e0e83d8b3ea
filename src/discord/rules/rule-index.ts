import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { stemmer } from "stemmer";
import { memoisedWeakly } from "../../engine/basics/memo.js";
import { mapInChunks } from "../../workers/chunks.js";
import { type Rule, type Rulebook, statementAndReason } from "./rulebook.js";
import { readSynonyms, searchPageOf } from "./search-pages.js";
import { keyWordsOf, STOP_WORDS, searchTermsOf, splitIntoWords, WEAK_WORDS } from "./search-terms.js";
import { correctionOf, type WordCounts } from "./spelling.js";

/**
 * What a match in each field is worth. MiniSearch judges a word's rarity field by field, so `all` adds its rarity
 * across whole rules.
 */
const FIELD_WEIGHTS = { topics: 2, words: 1.5, questions: 1.2, text: 0.7, all: 2 };
const SEPARATOR = "|";

/** One game's rules, ready to search. */
export interface RuleIndex {
  /** Holds the stems and synonyms that `searchTermsOf` gives, so it must be searched for one of those at a time. */
  readonly terms: MiniSearch;
  readonly rulesById: ReadonlyMap<string, Rule>;
  readonly specialSections: readonly string[];
  /** Returns the word if the index has any form of it, or else the word that was probably meant, if there is one. */
  spellingOf(word: string): string | undefined;
  /** Returns the ids of the rules for which the search page lists a question with these key words. */
  listedFor(words: readonly string[]): readonly string[];
}

/**
 * Turns phrases into the text of one indexed field. Word pairs take most of the index's memory, so the long fields go
 * without.
 */
function fieldOf(phrases: readonly (readonly string[])[], hasPairs = true): string {
  return phrases
    .flatMap(searchTermsOf)
    .filter(({ kind }) => hasPairs || kind !== "pair")
    .flatMap(({ stem, synonyms }) => [stem, ...synonyms])
    .join(SEPARATOR);
}

/**
 * Reduces a question to a key, so that "Sacrifice", "What is a sacrifice?" and "How does sacrificing work?" are the
 * same.
 */
function questionKey(words: readonly string[]): string {
  return words
    .filter((word) => word !== "what" && word !== "how")
    .map(stemmer)
    .join(" ");
}

async function buildIndex({ ruleset, rules }: Rulebook): Promise<RuleIndex> {
  const terms = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: (field) => field.split(SEPARATOR),
    searchOptions: { boost: FIELD_WEIGHTS, bm25: { k: 1.2, b: 0.5, d: 0.5 } },
  });
  const vocabulary: WordCounts = new SearchableMap();
  const stems = new Set<string>();
  const listed = new Map<string, readonly string[]>();
  function learn(words: readonly string[]): readonly string[] {
    for (const word of words) {
      if (!vocabulary.has(word)) stems.add(stemmer(word));
      vocabulary.update(word, (uses = 0) => uses + 1);
    }
    return words;
  }
  const read = (phrases: readonly string[] = []): (readonly string[])[] => phrases.map(keyWordsOf).map(learn);

  learn([...STOP_WORDS, ...WEAK_WORDS, ...readSynonyms().flat().flatMap(splitIntoWords)]);
  const page = searchPageOf(ruleset);
  const rows = new Map(page.rules.map((row) => [row.id, row]));
  await mapInChunks(rules, (rule) => {
    const topics = read(rule.topics);
    const words = read(rows.get(rule.id)?.words);
    const questions = read(rows.get(rule.id)?.questions);
    const text = read([statementAndReason(rule).statement]);
    for (const key of questions.map(questionKey)) listed.set(key, [...(listed.get(key) ?? []), rule.id]);
    terms.add({
      id: rule.id,
      topics: fieldOf(topics),
      words: fieldOf(words),
      questions: fieldOf(questions),
      text: fieldOf(text, false),
      all: fieldOf([...topics, ...topics, ...words, ...questions, ...text], false),
    });
  });
  return {
    terms,
    specialSections: page.specialSections,
    rulesById: new Map(rules.map((rule) => [rule.id, rule])),
    spellingOf: (word) => (stems.has(stemmer(word)) ? word : correctionOf(word, vocabulary)),
    listedFor: (words) => listed.get(questionKey(words)) ?? [],
  };
}

/** A game's index is built when it is first searched, so start-up does none of this work. */
export const ruleIndexOf = memoisedWeakly(buildIndex);
