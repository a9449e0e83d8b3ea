import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { RULESETS } from "../src/engine/rulesets/registry.js";

/** The linter finds circles of run-time imports. These tests also count imports of types, and circles between folders. */

const ENGINE = new URL("../src/engine/", import.meta.url);

const IMPORTS = readdirSync(ENGINE, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"))
  .flatMap((from) =>
    [...readFileSync(new URL(from, ENGINE), "utf8").matchAll(/ from "(\.[^"]+)\.js"/g)].map(([, path]) => ({
      from,
      to: posix.join(posix.dirname(from), `${path}.ts`),
    })),
  );

/** Each circle among the groups into which `groupOf` sorts files, as the imports that make it. */
function circlesOf(groupOf: (path: string) => string | undefined, imports = IMPORTS) {
  const crossing = imports.filter(({ from, to }) => groupOf(from) && groupOf(to) && groupOf(from) !== groupOf(to));
  const circles: string[][] = [];
  const done = new Set();
  function visit(group, trail) {
    const start = trail.findIndex(({ from }) => groupOf(from) === group);
    if (start >= 0) circles.push(trail.slice(start).map(({ from, to }) => `${from} → ${to}`));
    if (done.has(group)) return;
    done.add(group);
    for (const each of crossing.filter(({ from }) => groupOf(from) === group))
      visit(groupOf(each.to), [...trail, each]);
  }
  for (const { from } of crossing) visit(groupOf(from), []);
  return circles;
}

/** The file or folder directly inside `parent` that holds a path. */
const partOf = (parent: string) => (path: string) =>
  path.startsWith(parent) ? path.slice(parent.length).split("/")[0] : undefined;

it("finds a circle between folders whose files make none", () => {
  const imports = [
    { from: "a/one.ts", to: "b/one.ts" },
    { from: "b/two.ts", to: "a/two.ts" },
  ];
  expect(circlesOf((path) => path, imports)).toEqual([]);
  expect(circlesOf(partOf(""), imports)).toEqual([["a/one.ts → b/one.ts", "b/two.ts → a/two.ts"]]);
});

it("has no circle between the engine's files", () => {
  expect(circlesOf((path) => path)).toEqual([]);
});

it.each(["", ...RULESETS.map(({ id }) => `rulesets/${id}/`)])(
  "has no circle between the parts of engine/%s",
  (parent) => {
    expect(circlesOf(partOf(parent))).toEqual([]);
  },
);
