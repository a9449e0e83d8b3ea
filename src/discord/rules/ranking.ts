import { present } from "../../engine/basics/lists.js";
import type { RuleIndex } from "./rule-index.js";
import type { Rule } from "./rulebook.js";
import { keyWordsOf, type SearchTerm, STOP_WORDS, searchTermsOf, WEAK_WORDS } from "./search-terms.js";

/** What a term of each kind adds to a rule's score, and to how much of the question the rule covers. */
const WEIGHTS: Readonly<Record<SearchTerm["kind"], { readonly score: number; readonly coverage: number }>> = {
  strong: { score: 1, coverage: 1 },
  pair: { score: 0.4, coverage: 0.15 },
  weak: { score: 0.3, coverage: 0.15 },
};
/** The typed word is also in its own group of synonyms, so an exact match earns both of these weights. */
const SYNONYM_WEIGHTS = { typed: 0.5, group: 0.6 };

/**
 * Multiplies the score of a rule whose search page lists this exact question, so that adding a question there corrects
 * a wrong answer.
 */
const LISTED_WEIGHT = 4;
const SPECIAL_CASE_WEIGHT = 0.65;

interface Match {
  score: number;
  coverage: number;
  isOnTopic: boolean;
}

function matchesOf(index: RuleIndex, terms: readonly SearchTerm[]): Map<string, Match> {
  const matches = new Map<string, Match>();
  for (const { stem, synonyms, kind } of terms) {
    const stemWeight = synonyms.length > 0 ? SYNONYM_WEIGHTS.typed : 1;
    const boostTerm = (term: string): number => (term === stem ? stemWeight : SYNONYM_WEIGHTS.group);
    for (const result of index.terms.search({ queries: [stem, ...synonyms] }, { boostTerm })) {
      const match = matches.get(result.id) ?? { score: 0, coverage: 0, isOnTopic: false };
      matches.set(result.id, match);
      // MiniSearch multiplies a score by the number of terms matched, but these all stand for one word.
      match.score += (WEIGHTS[kind].score * result.score) / result.queryTerms.length;
      match.coverage += WEIGHTS[kind].coverage;
      match.isOnTopic ||= kind === "strong" && Object.values(result.match).flat().includes("topics");
    }
  }
  return matches;
}

/**
 * Whether the index knows at least as many of the words, as typed, as it cannot correct. If not, any match is chance,
 * and the question is about something else.
 */
function isMostlyKnown(index: RuleIndex, typed: readonly string[]): boolean {
  const words = typed.filter((word) => !WEAK_WORDS.has(word));
  if (words.length === 0) return typed.length > 1;
  const spellings = words.map(index.spellingOf);
  const known = words.filter((word, at) => spellings[at] === word);
  return known.length >= spellings.filter((spelling) => spelling === undefined).length;
}

/** Returns every rule that shares a word with the question, the likeliest answer first. */
export function rankRules(index: RuleIndex, question: string): { readonly rule: Rule; readonly score: number }[] {
  const typed = keyWordsOf(question);
  const words = typed.map((word) => index.spellingOf(word) ?? word).filter((word) => !STOP_WORDS.has(word));
  const terms = [...new Map(searchTermsOf(words).map((term) => [term.stem, term])).values()];
  const matches = [...matchesOf(index, terms)];
  if (!matches.some(([, { isOnTopic }]) => isOnTopic) && !isMostlyKnown(index, typed)) return [];
  const listed = index.listedFor(words);
  return matches
    .map(([id, { score, coverage }]) => {
      const rule = present(index.rulesById.get(id), `the rule ${id}`);
      const sectionWeight = index.specialSections.includes(rule.section) ? SPECIAL_CASE_WEIGHT : 1;
      // A rule that covers more of the question beats one that scores highly on a single word of it.
      const coverageWeight = (coverage + 0.5) ** 1.5;
      return { rule, score: score * coverageWeight * (listed.includes(id) ? LISTED_WEIGHT : sectionWeight) };
    })
    .sort((a, b) => b.score - a.score);
}
