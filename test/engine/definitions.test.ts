import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { actionDefiner } from "../../src/engine/skirmish/actions/definition.js";
import { battleRules } from "../../src/engine/skirmish/rules.js";
import { deployment } from "../example-game/scrapyard/set-up.js";
import { RULESETS_AND_EXAMPLE } from "../support/rulesets.js";

/** An event or action that is not listed fails only when it comes up, which random games may never make it do. */
describe.each(RULESETS_AND_EXAMPLE)("the definitions of $name", (ruleset) => {
  const parent = RULESETS.includes(ruleset) ? "../../src/engine/rulesets" : "../example-game";
  const folder = new URL(`${parent}/${ruleset.id}/`, import.meta.url);
  const source = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => readFileSync(new URL(path, folder), "utf8"))
    .join("\n");

  it.each([
    { kind: "event", call: /\w+Event\(\s*"([^"]+)"/g, schema: ruleset.rules.eventSchema },
    { kind: "action", call: /define\w*(?:Action|Attack)\(\s*"([^"]+)"/g, schema: ruleset.rules.actionSchema },
  ])("list every $kind", ({ call, schema }) => {
    const defined = [...source.matchAll(call)].map(([, type]) => type);
    expect(defined).not.toEqual([]);
    expect(schema.in.shape.type.options).toEqual(expect.arrayContaining(defined));
  });
});

describe("two actions of one type", () => {
  const listing = { id: "wait", label: "Wait", verb: "use", summary: "Do nothing" };
  const defineWait = () => actionDefiner()("wait", { ...listing, fields: { turns: z.int() }, perform() {} });
  const rulesWith = (...actions) => battleRules({ deployment, actions, events: [] });

  it("are refused, as one would get the other's effect", () => {
    expect(() => rulesWith(defineWait(), defineWait())).toThrow('Two actions have the type "wait"');
  });

  it("are allowed if one is a variant of the other", () => {
    const wait = defineWait();
    expect(() => rulesWith(wait, wait.variant({ ...listing, id: "rest" }))).not.toThrow();
  });
});
