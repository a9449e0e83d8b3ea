import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine/basics/refusal.js";
import { fill, readOption } from "../../src/engine/forms/filling.js";
import { choiceOf, choose, type Field, type Form, isOpen, offered } from "../../src/engine/forms/form.js";

const UNITS = [
  { value: "ZAK1", label: "Zaku" },
  { value: "ZAK3", label: "Zaku", merit: 1 },
  { value: "DOM1", label: "Dom" },
];

function unitField(...spent: string[]): Field<(typeof UNITS)[number]> {
  return {
    ...choiceOf("Which unit?", UNITS),
    kind: "unit",
    none: "Every unit has acted.",
    aliases: ({ label }) => [label],
    whyNot: ({ value }) => (spent.includes(value) ? `${value} has acted.` : undefined),
  };
}

function march(...spent: string[]): Form<string> {
  const walk = { value: "walk", label: "Walk" };
  return {
    id: "march",
    label: "March",
    verb: "move",
    summary: "Go somewhere",
    *fill() {
      const unit = yield* choose(unitField(...spent));
      const pace = yield* choose({ ...choiceOf("How fast?", [{ value: "run", label: "Run" }, walk]), usual: walk });
      return `${unit.value} ${pace.value}s`;
    },
  };
}

describe("reading an option", () => {
  it.each(["DOM1", " dom-1 ", "Dom"])("understands %j", (typed) => {
    expect(readOption(unitField(), typed).value).toBe("DOM1");
  });

  it("asks when a name fits two legal options, but not when only one is legal", () => {
    expect(() => readOption(unitField(), "zaku")).toThrow(/^“zaku” could be ZAK1 or ZAK3\. Say which\.$/);
    expect(readOption(unitField("ZAK1"), "zaku").value).toBe("ZAK3");
  });

  it("gives the reason why a candidate is illegal", () => {
    expect(() => readOption(unitField("DOM1"), "dom")).toThrow(new Refusal("DOM1 has acted."));
  });

  it("suggests a near miss, and otherwise lists what is legal", () => {
    expect(() => readOption(unitField(), "Zakku")).toThrow("Did you mean Zaku?");
    expect(() => readOption(unitField("ZAK1"), "Gundam")).toThrow("Which unit? Try ZAK3 or DOM1.");
  });

  it("leaves text that names no candidate to the field", () => {
    const field = { ...unitField("DOM1"), read: (value: string) => ({ value, label: "Custom" }) };
    expect(readOption(field, "Gouf")).toEqual({ value: "Gouf", label: "Custom" });
    expect(() => readOption(field, "DOM1")).toThrow("DOM1 has acted.");
  });
});

describe("filling a form", () => {
  it("takes values in order, and gives back their proper names", () => {
    expect(fill(march(), { values: ["dom", "RUN"], typed: false })).toEqual({
      done: true,
      result: "DOM1 runs",
      values: ["DOM1", "run"],
    });
  });

  it("gives a named option to the field of its kind", () => {
    expect(fill(march(), { named: { unit: "dom" }, values: ["run"], typed: true })).toMatchObject({
      result: "DOM1 runs",
    });
  });

  it("lets a command leave out the only option and the usual one", () => {
    const form = march("ZAK1", "ZAK3");
    expect(fill(form, { values: [], typed: true })).toMatchObject({ result: "DOM1 walks" });
    expect(fill(form, { named: { unit: undefined }, values: ["run"], typed: true })).toMatchObject({
      result: "DOM1 runs",
    });
  });

  it("shows those choices in a panel", () => {
    const form = march("ZAK1", "ZAK3");
    expect(fill(form, { values: [], typed: false })).toMatchObject({ field: { prompt: "Which unit?" } });
    expect(fill(form, { values: ["dom"], typed: false })).toMatchObject({
      field: { prompt: "How fast?" },
      values: ["DOM1"],
    });
  });

  it("stops at a choice that a command left open", () => {
    expect(fill(march(), { values: [], typed: true })).toMatchObject({ done: false, field: { kind: "unit" } });
  });

  it("stops before the field that is being typed", () => {
    const entries = { named: { unit: "do" }, values: [], typed: true };
    expect(fill(march(), entries, (source) => source === "unit")).toMatchObject({ field: { kind: "unit" } });
    expect(fill(march(), { values: ["dom"], typed: true }, (source) => source === "list")).toMatchObject({
      field: { prompt: "How fast?" },
    });
  });

  it("refuses a value that no field takes", () => {
    expect(() => fill(march(), { values: ["dom", "run", "far"], typed: true })).toThrow("March has no use for “far”");
    expect(() => fill(march(), { named: { square: "F7" }, values: ["dom"], typed: true })).toThrow("no use for “F7”");
  });

  it("says why a closed form is closed", () => {
    const form = march("ZAK1", "ZAK3", "DOM1");
    expect([isOpen(march()), isOpen(form)]).toEqual([true, false]);
    expect(() => fill(form, { values: [], typed: false })).toThrow(new Refusal("Every unit has acted."));
  });
});

it("offers the legal options, most useful first", () => {
  expect(offered(unitField("DOM1")).map(({ value }) => value)).toEqual(["ZAK3", "ZAK1"]);
});
