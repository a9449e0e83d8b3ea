import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { RULESETS_AND_EXAMPLE } from "../support/rulesets.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const HEADER = "| Id | Source | Topic | Rule |";

const code = ["src", "test"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => ({ name: join(folder, name), text: readFileSync(join(ROOT, folder, name), "utf8") })),
);

function rowsOf(page: string) {
  return page
    .split(/\n\n+/)
    .filter((block) => block.startsWith(HEADER))
    .flatMap((table) => table.trim().split("\n").slice(2))
    .map((line) => {
      const [id = "", source = "", topic = "", rule = "", ...extra] = line.slice(2, -2).split(" | ");
      return { id, source, topics: topic.split(", "), rule, extra };
    });
}

describe.each(RULESETS_AND_EXAMPLE)("the rules page of $name", (ruleset) => {
  const name = `${RULESETS.includes(ruleset) ? "docs/rules" : "test/example-game/docs"}/${ruleset.id}.md`;
  const page = readFileSync(join(ROOT, name), "utf8");
  const rows = rowsOf(page);
  const ids = rows.map(({ id }) => id);

  it("has every rule that the code, the tests or the page itself cites", () => {
    const prefixes = new Set(ids.map((id) => id.split("-")[0]));
    const citation = new RegExp(`\\b(?:${[...prefixes].join("|")})-[A-Z]+-?\\d+[a-z]?\\b`, "g");
    const cited = code.flatMap((file) => (file.text.match(citation) ?? []).map((id) => ({ id, file: file.name })));
    const onPage = (page.match(citation) ?? []).map((id) => ({ id, file: name }));
    expect(cited).not.toEqual([]);
    expect([...cited, ...onPage].filter(({ id }) => !ids.includes(id))).toEqual([]);
  });

  it("gives each rule an id of its own, a source, a topic and plain text", () => {
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    for (const { id, source, topics, rule, extra } of rows) {
      expect(id).toMatch(/^[A-Z0-9]+-[A-Z]+-?\d+[a-z]?$/);
      expect(["Author", "Ruling", "Stand-in"], id).toContain(source);
      expect(topics, id).not.toContain("");
      expect(rule, id).toMatch(/^[^*_`[\]|]+$/);
      expect(extra, id).toEqual([]);
    }
  });

  it("has a topic for every mission and roster unit", () => {
    const topics = rows.flatMap((row) => row.topics);
    const names = [...ruleset.setUp.missions, ...ruleset.attacks.roster].map(({ label }) => label);
    expect(names.filter((each) => !topics.includes(each))).toEqual([]);
  });
});
