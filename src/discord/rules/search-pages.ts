import { memoisedWeakly } from "../../engine/basics/memo.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { cellsOf, readPage } from "./rulebook.js";

/** The words and questions that players use for one rule. */
interface RuleWords {
  readonly id: string;
  readonly words: readonly string[];
  readonly questions: readonly string[];
}

/** A game's page in docs/rules/search. */
interface SearchPage {
  readonly names: readonly string[];
  /** Names that are also ordinary words, as "Mech Attack" is in "can my mech attack twice". */
  readonly ambiguousNames: readonly string[];
  /** Headings of the rules page, such as one mission's, whose rules seldom answer a general question. */
  readonly specialSections: readonly string[];
  readonly rules: readonly RuleWords[];
}

function listAfter(label: string, page: string): string[] {
  return new RegExp(`^- ${label}: (.+)`, "m").exec(page)?.[1]?.split(", ") ?? [];
}

export const searchPageOf = memoisedWeakly((ruleset: Ruleset): SearchPage => {
  const page = readPage(`search/${ruleset.id}`);
  const [_header, _divider, ...rows] = page.split("\n").filter((line) => line.startsWith("|"));
  return {
    names: [ruleset.name, ...listAfter("Names of the game", page)],
    ambiguousNames: listAfter("Names that are also ordinary words", page),
    specialSections: listAfter("Sections about special cases", page),
    rules: rows.map(cellsOf).map(([id = "", words = "", questions = ""]) => ({
      id,
      words: words.split(", "),
      questions: questions === "" ? [] : questions.split(/(?<=\?) /),
    })),
  };
});

/** Groups of words and phrases that mean the same in every game. */
export function readSynonyms(): string[][] {
  return [...readPage("search/synonyms").matchAll(/^- (.+)/gm)].map(([, group = ""]) => group.split(", "));
}
