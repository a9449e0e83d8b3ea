import { memoisedWeakly } from "../../engine/basics/memo.js";
import { foldText, normalise } from "../../engine/text/names.js";
import type { Rule, Rulebook, Rulebooks } from "./rulebook.js";

/** Matches a rule id such as ME-SAC-1 or GS-K3a, or a series of ids such as ME-SAC. */
const ID = /\b([a-z]{2,3}-[a-z]+)(-?\d+[a-z]?)?\b/g;

const keysOf = memoisedWeakly(({ id }: Rule) => ({
  id: normalise(id),
  series: normalise(id.replace(/\d+[a-z]?$/, "")),
}));

export interface RulesFound {
  readonly book: Rulebook;
  readonly rules: readonly [Rule, ...Rule[]];
}

function rulesWith(books: Rulebooks, part: "id" | "series", names: readonly string[]): RulesFound | undefined {
  const wanted = names.map(normalise);
  for (const book of books.values()) {
    const [first, ...others] = book.rules.filter((rule) => wanted.includes(keysOf(rule)[part]));
    if (first) return { book, rules: [first, ...others] };
  }
  return undefined;
}

/**
 * Returns the rules, of any game, whose ids are in the text. If the text is a series, or an id that its series lacks,
 * returns the whole series.
 */
export function rulesByIdIn(books: Rulebooks, text: string): RulesFound | undefined {
  const folded = foldText(text).trim();
  const ids = [...folded.matchAll(ID)];
  const series = ids.filter(([id]) => id === folded).map(([, name = ""]) => name);
  return rulesWith(books, "id", [folded, ...ids.map(([id]) => id)]) ?? rulesWith(books, "series", series);
}

/** Returns the rules that this one cites, and then the others whose main topic is the same. */
export function relatedRules({ rules }: Rulebook, rule: Rule): Rule[] {
  const words = rule.text.split(/[^\w-]+/);
  const cited = rules.filter(({ id }) => words.includes(id));
  const onTopic = rules.filter(({ topics }) => topics[0] === rule.topics[0]);
  return [...new Set([...cited, ...onTopic])].filter((each) => each !== rule);
}
