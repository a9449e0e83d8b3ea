import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Ruleset } from "../../engine/ruleset.js";
import { RULESETS } from "../../engine/rulesets/registry.js";

const SOURCES = ["Author", "Ruling", "Stand-in"] as const;

export interface Rule {
  readonly id: string;
  readonly source: (typeof SOURCES)[number];
  /** The heading that it stands under. */
  readonly section: string;
  readonly topics: readonly string[];
  readonly text: string;
}

export type Rulebooks = ReadonlyMap<Ruleset, readonly Rule[]>;

const rowSchema = z.tuple([z.string(), z.enum(SOURCES), z.string(), z.string()]);

/** A rule is a table row of four cells: its id, whose it is, its topics and its text. */
function parseRulebook(page: string): Rule[] {
  let section = "";
  return page.split(/\r?\n/).flatMap((line) => {
    section = /^##+ (?:\d+\. )?(.+)/.exec(line)?.[1] ?? section;
    const cells = line.split("|").slice(1, -1);
    if (cells.length !== 4) return [];
    const { data } = rowSchema.safeParse(cells.map((cell) => cell.trim()));
    return data ? [{ id: data[0], source: data[1], section, topics: data[2].split(/,\s*/), text: data[3] }] : [];
  });
}

/** The rules pages are the one statement of each game, so /rules reads them as they are. */
export function readRulebooks(): Rulebooks {
  const pageOf = ({ id }: Ruleset): string =>
    readFileSync(new URL(`../../../docs/rules/${id}.md`, import.meta.url), "utf8");
  return new Map(RULESETS.map((ruleset) => [ruleset, parseRulebook(pageOf(ruleset))]));
}
