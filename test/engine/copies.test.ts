import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { sortedBy } from "../../src/engine/basics/lists.js";
import { copierOf } from "../../src/engine/basics/schema-copier.js";
import { seededDice } from "../../src/engine/core/dice.js";
import { changeBetweenActions, startMatch } from "../../src/engine/core/play.js";
import { rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { scored } from "../../src/engine/skirmish/score.js";

describe("a copier compiled from a schema", () => {
  const named = z.object({ tag: z.string() });
  const copy = copierOf({
    "odd key": z.int(),
    unit: named.optional(),
    groups: z.array(z.array(named)).readonly(),
    faces: z.array(z.int()),
    parts: z.record(z.string(), z.int()),
    either: z.union([named, z.literal("kept")]),
  });
  const unit = { tag: "ZAK1", secret: "Ambush" };
  const given = {
    "odd key": 1,
    unit,
    groups: [[unit]],
    faces: [6, 2],
    parts: { head: 1 },
    either: unit,
    hand: ["Backup"],
  };

  it("keeps the declared fields alone, at every depth", () => {
    const kept = { tag: "ZAK1" };
    expect(copy(given)).toEqual({
      "odd key": 1,
      unit: kept,
      groups: [[kept]],
      faces: [6, 2],
      parts: { head: 1 },
      either: kept,
    });
  });

  it("shares no list or object with the original", () => {
    const copied = copy(given);
    for (const key of ["unit", "groups", "faces", "parts", "either"]) expect(copied[key]).not.toBe(given[key]);
    expect(copied.groups[0]).not.toBe(given.groups[0]);
  });

  it("passes on a union's plain option", () => {
    expect(copy({ ...given, either: "kept" }).either).toBe("kept");
  });

  it("keeps a whole number, a fraction or nothing in a field that allows fractions", () => {
    const copyCost = copierOf<{ cost?: number }>({ cost: z.number() });
    expect([{ cost: 2 }, { cost: 1.5 }, {}].map((each) => copyCost(each).cost)).toEqual([2, 1.5, undefined]);
  });

  it("starts each copy with the type that it was given", () => {
    const copyEvent = copierOf({ unit: named }, "held");
    expect(JSON.stringify(copyEvent({ type: "other", unit }))).toBe('{"type":"held","unit":{"tag":"ZAK1"}}');
  });

  it("stores nothing for a field that is left out", () => {
    expect(JSON.stringify(copy({ ...given, unit: undefined }))).not.toContain('"unit"');
  });
});

it("stops a real game's change at an event that could not be loaded again", () => {
  const context = { dice: seededDice("1"), orders: [] };
  const { match } = startMatch(rulesetNamed("ms-era"), {}, context);
  const scoring = (amount: number) => () =>
    changeBetweenActions(match, (table) => table.announce(scored({ seat: 0, amount })), context);
  expect(scoring(1)).not.toThrow();
  expect(scoring(Number.NaN)).toThrow(/amount/);
});

it("sorts a list of any length as the built-in stable sort does", () => {
  const items = fc.array(fc.record({ key: fc.integer({ min: -5, max: 5 }), id: fc.nat() }), {
    maxLength: 300,
    size: "max",
  });
  const agrees = (list) => {
    expect(sortedBy(list, ({ key }) => key)).toEqual(list.toSorted((a, b) => a.key - b.key));
  };
  fc.assert(fc.property(items, agrees), { seed: 1, numRuns: 30 });
});
