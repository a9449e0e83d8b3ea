import { describe, expect, it } from "vitest";
import { fill } from "../../src/engine/forms/filling.js";
import { offered } from "../../src/engine/forms/form.js";
import { isNot, priceIn, readOptions, writeOptions } from "../../src/engine/skirmish/forces/options.js";
import { rosterBuilder } from "../../src/engine/skirmish/forces/roster-builder.js";
import { choiceSlot, flag, listSlot, numberSlot, withPlurals } from "../../src/engine/skirmish/forces/slots.js";

describe("a game with only a roster", () => {
  const scout = { name: "Scout", cost: 1, move: 6 };
  const tank = { name: "Tank", cost: 3, move: 3 };
  const readyMade = [
    { name: "Column", draft: "2x Tank" },
    { name: "Screen", draft: "4x Scout" },
    { name: "Escort", draft: "Tank; Scout" },
  ];
  const forces = rosterBuilder(({ points }) => ({
    roster: [scout, tank],
    points,
    readyMade,
    describe: ({ move }) => `Move ${move}`,
  }));
  const view = { scenario: { points: 4 }, own: { seat: 0 } };
  const ready = (draft: string) => fill(forces.readyForm(view), { values: [draft], typed: true }).result;
  const edit = (draft: string, id: string, ...values: string[]) =>
    fill(
      forces.edits(view, draft).find((each) => each.id === id),
      { values, typed: false },
    );

  it("offers the ready-made forces within its points, with a different default for each seat", () => {
    const offeredTo = (seat: number) => forces.readyMade({ ...view, own: { seat } }).map(({ label }) => label);
    expect(offeredTo(0)).toEqual(["Screen", "Escort"]);
    expect(offeredTo(1)).toEqual(["Escort", "Screen"]);
  });

  it("fields a typed force", () => {
    expect(ready("tank; 1 scout")).toEqual({ type: "ready", force: [tank, scout], byHand: false });
  });

  it.each([
    ["Tank; 2 Scouts", "That comes to 5 points, and the limit is 4."],
    ["Tnk", "“Tnk” is not a unit on the roster. Did you mean Tank?"],
    ["Tank with Shield", "Tank can't have “Shield”. Write just its name."],
    ["Tank (named Scout)", "a different unit on the roster has it"],
  ])("refuses %s", (draft, message) => {
    expect(() => ready(draft)).toThrow(message);
  });

  it("adds, swaps and removes units by menu", () => {
    expect(offered(edit("Scout", "add").field).map(({ note }) => note)).toEqual([
      "1 point · Move 6",
      "3 points · Move 3",
    ]);
    expect(edit("Scout", "add", "Tank").result).toBe("Scout\nTank");
    expect(edit("Scout", "swap", "1", "Tank").result).toBe("Tank");
    expect(edit("Scout; Tank", "drop", "1").result).toBe("Tank");
  });

  it("keeps a name that the player gives a unit", () => {
    const draft = forces.rename(view, "Scout; Tank", 1, "Bertha");
    expect(draft).toBe("Scout\nTank (named Bertha)");
    expect(ready(draft).force).toEqual([scout, { ...tank, name: "Bertha" }]);
  });
});

describe("a unit's slots", () => {
  const crew = choiceSlot("crew", ["Green", "Elite"], { priceOf: (each) => (each === "Elite" ? 2 : 0) });
  const gear = listSlot("gear", ["Gun", "Radar"], { namesOf: withPlurals, isSingle: (each) => each === "Radar" });
  const slots = [numberSlot("size", { pattern: /^size (\d)$/i }), crew, gear, flag("isHeavy", "Heavy")];
  const options = { slots, refuse: isNot("an option") };
  const unit = { size: 2, crew: "Elite", gear: ["Gun", "Radar", "Gun"], isHeavy: true };

  it("are read in any order, and written in their own", () => {
    expect(readOptions(options, ["guns", "heavy", "radar", "elite", "Gun", "Size 2"])).toEqual(unit);
    expect(writeOptions(slots, unit)).toEqual(["size 2", "Elite", "Gun", "Radar", "Gun", "Heavy"]);
    expect(writeOptions(slots, unit, { ...unit, crew: "Green" })).toEqual(["Elite"]);
  });

  it("refuse an unknown word, and a second value where there is room for one", () => {
    expect(() => readOptions(options, ["Rader"])).toThrow("“Rader” is not an option. Did you mean Radar?");
    expect(() => readOptions(options, ["Green", "Elite"])).toThrow("“Green” and “Elite” can't go together.");
    expect(() => readOptions(options, ["Green", "Elite"], "Tank")).toThrow("Tank can have only one crew.");
    expect(gear.repeats({ gear: ["Gun", "Gun", "Radar", "Radar"] }, "Tank")).toEqual(["Tank can have only one Radar."]);
  });

  it("price the words that have a price", () => {
    expect(["elite", "Green", "Gun"].map((word) => priceIn(slots, word))).toEqual([2, 0, undefined]);
  });

  it("make the options of the menus", () => {
    const gearAfter = (choices) => choices.map((choice) => choice.unit.gear.join());
    expect(crew.alternatives(unit, String).map(({ label }) => label)).toEqual(["Green"]);
    expect(gearAfter(gear.additions({ gear: ["Gun"] }, String))).toEqual(["Gun,Gun", "Gun,Radar"]);
    expect(gearAfter(gear.removals(unit))).toEqual(["Gun,Radar", "Gun,Gun"]);
    expect(gearAfter(gear.toggles({ gear: ["Gun"] }, (value) => ({ value, label: value })))).toEqual(["", "Gun,Radar"]);
  });
});
