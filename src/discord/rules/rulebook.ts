import { readFileSync } from "node:fs";
import { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { RULESETS } from "../../engine/rulesets/registry.js";

const SOURCES = ["Author", "Ruling", "Stand-in"] as const;

export interface Rule {
  readonly id: string;
  readonly source: (typeof SOURCES)[number];
  /** The heading that the rule stands under. */
  readonly section: string;
  readonly topics: readonly string[];
  readonly text: string;
}

export interface Rulebook {
  readonly ruleset: Ruleset;
  readonly rules: readonly Rule[];
}

export type Rulebooks = ReadonlyMap<Ruleset, Rulebook>;

const rowSchema = z.tuple([z.string(), z.enum(SOURCES), z.string(), z.string()]);

/** Reads a page of docs/rules, by its path there without the extension. */
export function readPage(name: string): string {
  return readFileSync(new URL(`../../../docs/rules/${name}.md`, import.meta.url), "utf8");
}

/** Returns the cells of a Markdown table's row, or none for any other line. */
export function cellsOf(line: string): string[] {
  return line
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());
}

/** A rule is a table row of four cells: its id, whose it is, its topics and its text. */
function parseRules(page: string): Rule[] {
  let section = "";
  return page.split(/\r?\n/).flatMap((line) => {
    section = /^##+ (?:\d+\. )?(.+)/.exec(line)?.[1] ?? section;
    const cells = cellsOf(line);
    if (cells.length !== 4) return [];
    const { data } = rowSchema.safeParse(cells);
    return data ? [{ id: data[0], source: data[1], section, topics: data[2].split(/,\s*/), text: data[3] }] : [];
  });
}

/** The rules pages are the one statement of each game, so /rules reads them as they are. */
export function readRulebooks(): Rulebooks {
  return new Map(RULESETS.map((ruleset) => [ruleset, { ruleset, rules: parseRules(readPage(ruleset.id)) }]));
}

export function bookOf(books: Rulebooks, ruleset: Ruleset): Rulebook {
  return present(books.get(ruleset), `the rules of ${ruleset.name}`);
}

export function topicsOf({ rules }: Rulebook): string[] {
  return [...new Set(rules.flatMap(({ topics }) => topics))];
}

/** Most of our rulings end with their reason, which starts "Why:". */
export function statementAndReason({ text }: Rule): { readonly statement: string; readonly reason?: string } {
  const [statement = "", reason] = text.split(/ (?=Why: )/);
  return { statement, reason };
}
