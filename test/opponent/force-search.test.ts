import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { extremes, keyOf, mutated, randomForce, tidied, workbench } from "../../scripts/balance/drafts.mjs";
import { RULESETS, rulesetNamed } from "../../src/engine/rulesets/registry.js";

describe("the forces that the balance search tries", () => {
  it("include as many as possible of a cheap unit (MST-ARMY-8)", () => {
    const bench = workbench(rulesetNamed("mechastellar"), seedrandom("1"));
    const lineUps = extremes(bench).map((draft) => bench.builder.legalLineUp(bench.view, draft));
    expect(lineUps).toContainEqual(Array(4).fill("Zaku II"));
  });

  it("are of the size of the game", () => {
    const bench = workbench(rulesetNamed("mechastellar"), seedrandom("1"), { points: 150 });
    const lineUps = extremes(bench).map((draft) => bench.builder.legalLineUp(bench.view, draft));
    expect(lineUps).toContainEqual(Array(5).fill("Zaku II"));
  });

  it("count as one if they differ only in order", () => {
    expect(keyOf("GM with Ace, Shield\n2x Ball")).toBe(keyOf("Ball\nGM with Shield, Ace\nBall"));
    expect(keyOf("GM with Ace\nZaku")).not.toBe(keyOf("GM\nZaku with Ace"));
  });

  it.each(RULESETS)("vary, and are mostly legal, in $name", (ruleset) => {
    const bench = workbench(ruleset, seedrandom("1"));
    const drafts = Array.from({ length: 20 }, () => mutated(bench, randomForce(bench), randomForce(bench)));
    const legal = drafts.flatMap((draft) => tidied(bench, draft) ?? []);
    expect(new Set(legal.map(keyOf)).size).toBeGreaterThan(10);
  });
});
