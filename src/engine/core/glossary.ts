import { memoisedWeakly } from "../basics/memo.js";
import { capitalised } from "../text/words.js";
import type { Scene } from "./scene.js";

/** A piece of one game's jargon. */
export interface Term {
  /** The name is stored for each person who has met the term, so a renamed term is explained again. */
  readonly name: string;
  /** What the term means, worded to follow the name and a colon. */
  readonly meaning: string;
  /** The id of the rule in docs/rules that states it in full. */
  readonly rule: string;
  /** How screens write the term. Each also matches with a capital or a plural s, and `#` stands for any number. */
  readonly words: readonly string[];
}

export type Glossary = readonly Term[];

/** A row of a glossary. With no words, the term is recognised by its name. */
export function term(name: string, meaning: string, rule: string, ...words: string[]): Term {
  return { name, meaning, rule, words: words.length > 0 ? words : [name] };
}

/** Longer spellings come first, so that "Super Shield" is not read as "Shield". */
const readerOf = memoisedWeakly((glossary: Glossary) => {
  const bySpelling = new Map<string, Term>();
  for (const each of glossary)
    for (const word of each.words.flatMap((word) => [word, capitalised(word)]))
      bySpelling.set(word, each).set(`${word}s`, each);
  const spellings = [...bySpelling.keys()]
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("#", "\\d+"));
  return { bySpelling, pattern: new RegExp(`(?<!\\w)(?:${spellings.join("|")})(?!\\w)`, "g") };
});

/** Returns each term that the text uses, in order of first use. */
export function termsIn(glossary: Glossary, text: string): Term[] {
  const { bySpelling, pattern } = readerOf(glossary);
  const found = (text.match(pattern) ?? []).flatMap((spelling) => bySpelling.get(spelling.replace(/\d+/g, "#")) ?? []);
  return [...new Set(found)];
}

/** Returns the names of what a board shows, with the most conspicuous first. Players' own names are left out. */
export function wordsOnBoard({ markers, tokens, areas = [], sides, legend }: Scene): string {
  if (tokens.length === 0) return "";
  return [
    ...markers.map(({ label }) => label),
    ...tokens.flatMap(({ prize }) => prize ?? []),
    ...areas.map(({ label }) => label),
    ...tokens.flatMap(({ badges }) => badges.map(({ label }) => label)),
    ...sides.flatMap(({ score, notes }) => [score, ...notes]),
    ...legend.flatMap(({ ground, effect }) => [effect, ground]),
    ...tokens.map(({ profile }) => profile),
  ].join("\n");
}
