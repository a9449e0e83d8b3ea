import { memoisedWeakly } from "../../engine/basics/memo.js";
import { normalise } from "../../engine/text/names.js";
import { rankRules } from "./ranking.js";
import { ruleIndexOf } from "./rule-index.js";
import type { Rule, Rulebook } from "./rulebook.js";

const MOST_NEAREST = 10;
/** Rules that score less than this share of the best are left out. */
const NEAR_ENOUGH = 0.02;

/** Normalises a topic, ignoring a plural. */
const topicKey = (text: string): string => normalise(text).replace(/s$/, "");

const topicKeysOf = memoisedWeakly((rule: Rule) => rule.topics.map(topicKey));

/**
 * Returns every rule that has the question as a topic, and then the nearest others. In each group the likeliest answer
 * is first.
 */
export async function searchRules(book: Rulebook, question: string): Promise<Rule[]> {
  const ranked = rankRules(await ruleIndexOf(book), question);
  const leastScore = NEAR_ENOUGH * (ranked[0]?.score ?? 0);
  const nearest = ranked.slice(0, MOST_NEAREST).filter(({ score }) => score >= leastScore);
  const topic = topicKey(question);
  const onTopic = [...ranked.map(({ rule }) => rule), ...book.rules].filter((rule) =>
    topicKeysOf(rule).includes(topic),
  );
  return [...new Set([...onTopic, ...nearest.map(({ rule }) => rule)])];
}
