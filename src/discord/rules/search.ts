import { sum } from "../../engine/lists.js";
import { memoisedWeakly } from "../../engine/memo.js";
import { allNamed } from "../../engine/names.js";
import type { Rule } from "./rulebook.js";

const FILLER = new Set(
  `about affect after an and any are at be before can could did do does for from get goes happen happens has have how if
  in into is it its many much my of on or rule rules should that the their there this to use was what when where which who
  why will with work works would you your`.split(/\s+/),
);

/** So that "moving", "moves" and "movement" are one word, and "armor" and "armour" another. And "dies" is not about dice. */
function stemOf(word: string): string {
  return word
    .replace(/^(die[sd]|dying|dead|death|kill(s|ed|ing)?)$/, "destroyed")
    .replace(/(?<=...)our/, "or")
    .replace(/(?<=...)ense$/, "ence")
    .replace(/(?<=...)(ments?|ings?|ed|es|(?<!s)s)$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)(.)\1$/, "$1");
}

function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d]{2,}/gu) ?? [];
  return words.filter((word) => !FILLER.has(word)).map(stemOf);
}

const stemsIn = memoisedWeakly(({ topics, text }: Rule) => ({
  subjects: topics.map((topic) => stemsOf(topic).join(" ")),
  inTopics: stemsOf(topics.join(" ")),
  inText: [...new Set(stemsOf(text.replace(/ Why: .*/, "")))],
}));

const SHORTEST_START = 4;
const SHORTEST_ROOT = 6;

/** The start of a word will do, so "minof" finds Minoffski. So will a long word with more on it, as in "repairable". */
function isAmong(stems: readonly string[], wanted: string): boolean {
  const starts = (word: string, start: string, least: number): boolean =>
    start.length >= least && word.startsWith(start);
  return stems.some(
    (stem) => stem === wanted || starts(stem, wanted, SHORTEST_START) || starts(wanted, stem, SHORTEST_ROOT),
  );
}

/** A word among a rule's topics counts for this many in its text. */
const TOPIC_WEIGHT = 2;
/** Rules that score less than this share of the best are left out. */
const NEAR_ENOUGH = 0.7;
const MOST_NEAREST = 5;

/** Those that share most with the query, the nearest first. A word counts for more, the fewer rules have it. */
function nearest(rules: readonly Rule[], query: string): Rule[] {
  const wanted = [...new Set(stemsOf(query))];
  const hits = rules.map((rule) => {
    const { inTopics, inText } = stemsIn(rule);
    return wanted.map((stem) => (isAmong(inTopics, stem) ? TOPIC_WEIGHT : Number(isAmong(inText, stem))));
  });
  const rarities = wanted.map((_, word) => Math.log(1 + rules.length / (1 + hits.filter((each) => each[word]).length)));
  const scored = rules.map((rule, index) => {
    const weights = hits[index] ?? [];
    // One chance word in its text does not make a rule the answer to a long question.
    const isRelevant = weights.includes(TOPIC_WEIGHT) || sum(weights) >= wanted.length / 2;
    return { rule, score: isRelevant ? sum(weights.map((weight, word) => weight * (rarities[word] ?? 0))) : 0 };
  });
  const highest = Math.max(...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => score > 0 && score >= NEAR_ENOUGH * highest)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_NEAREST)
    .map(({ rule }) => rule);
}

function authorsFirst(rules: readonly Rule[]): Rule[] {
  return rules.toSorted((a, b) => Number(b.source === "Author") - Number(a.source === "Author"));
}

/** Every rule with that id or topic, or in that series of ids, or failing that, the few that are nearest to it. */
export function lookUp(rules: readonly Rule[], query: string): Rule[] {
  const named = allNamed(query, rules, ({ id, topics }) => [
    id,
    ...topics.flatMap((topic) => [topic, `${topic}s`, topic.replace(/s$/, "")]),
  ]);
  if (named.length > 0) return authorsFirst(named);
  const [, series] = /^\s*([a-z]{2,3}-[a-z]+)-?\d*\s*$/i.exec(query) ?? [];
  const inSeries = series ? allNamed(series, rules, ({ id }) => [id.replace(/\d+[a-z]?$/, "")]) : [];
  if (inSeries.length > 0) return inSeries;
  const subject = stemsOf(query).join(" ");
  const onSubject = rules.filter((rule) => stemsIn(rule).subjects.includes(subject));
  return subject !== "" && onSubject.length > 0 ? authorsFirst(onSubject) : nearest(authorsFirst(rules), query);
}
