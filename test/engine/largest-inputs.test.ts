import { rememberedSight } from "../../src/engine/board/map-tables.js";
// Speed is measured in the benchmark. These count the work that made the largest inputs slow.

import { describe, expect, it, vi } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { parseMap } from "../../src/engine/board/map.js";
import { parseSquare } from "../../src/engine/board/square.js";
import { readOption } from "../../src/engine/forms/filling.js";
import { choiceOf } from "../../src/engine/forms/form.js";
import { parseOrAsk } from "../../src/engine/plain-dice/dead-ends.js";
import { RollParser } from "../../src/engine/plain-dice/roll-parser.js";
import { forceBuilder } from "../../src/engine/skirmish/forces/builder.js";
import { pathThrough } from "../../src/engine/skirmish/movement/walking.js";
import { shelteredStart } from "../../src/engine/skirmish/set-up/shelter.js";

const FIELD = parseMap("Field", `${".".repeat(26)}\n`.repeat(26));
const SQUARES = 26 * 26;

describe("a typed route", () => {
  const walker = () => ({
    size: FIELD,
    unit: { tag: "GM1", name: "GM", at: parseSquare("M13") },
    step: vi.fn(() => "free" as const),
  });

  it("searches only near its waypoints", () => {
    const gm = walker();
    expect(pathThrough(gm, ["N13", "N14"].map(parseSquare))).toEqual(["M13", "N13", "N14"].map(parseSquare));
    expect(gm.step.mock.calls.length).toBeLessThan(SQUARES / 2);
  });

  it("is refused once it is longer than any move", () => {
    const corners = range(1, 25).flatMap(() => ["A1", "Z26"].map(parseSquare));
    expect(() => pathThrough(walker(), corners)).toThrow(
      "That route is over 50 squares long, which is too far for GM1.",
    );
  });
});

it("refuses a mistyped square without describing any move", () => {
  const describeMove = vi.fn((choice) => choice);
  const field = choiceOf("Where?", [{ value: "A1", label: "A1" }], {
    kind: "square",
    read: () => undefined,
    describe: describeMove,
  });
  expect(() => readOption(field, "nowhere")).toThrow("I don't know “nowhere” here. Where? Try A1.");
  expect(describeMove).not.toHaveBeenCalled();
});

describe("deployment", () => {
  const zone = ["A26", "B26", "C26"].map(parseSquare);
  const start = (isInSight, friends = []) =>
    shelteredStart({
      zone,
      friends,
      ideal: zone[0],
      enemy: { size: FIELD, starts: [parseSquare("A1")], reach: 1, isOpen: () => true, isInSight },
    });

  it("traces each line of sight once, however many units there are", () => {
    const isClear = vi.fn(() => true);
    const canSee = rememberedSight(isClear);
    for (const _ of range(1, 30)) start((from, to) => canSee(FIELD, from, to));
    expect(isClear).toHaveBeenCalledTimes(zone.length);
  });

  it("says so when a map has no room left", () => {
    expect(() => start(() => true, zone)).toThrow("This map has no room to deploy so many units.");
  });
});

it("reads a saved force once, however often the set-up panel is drawn", () => {
  const parse = vi.fn((draft: string) => draft.split("\n"));
  const problems = (force: string[]) => (force.length > 1 ? ["Too many."] : []);
  const rules = { parse, problems, isDetail: () => false, lineUp: (force) => force, whyIncomplete: () => undefined };
  const withRoster = { ...rules, units: { roster: [], nameOf: String } };
  const forces = forceBuilder("", () => withRoster as never);
  const lineUps = () => ["1x Zaku", "1x Zaku\n1x Dom"].map((draft) => forces.legalLineUp({}, draft));
  expect(lineUps()).toEqual([["1x Zaku"], undefined]);
  parse.mockClear();
  expect(lineUps()).toEqual([["1x Zaku"], undefined]);
  expect(parse).not.toHaveBeenCalled();
});

it("asks about a long roll with many unclear parts after trying few of its readings", () => {
  const parse = vi.spyOn(RollParser.prototype, "parse");
  try {
    const typed = `${".".repeat(240)} 4d6 d2 d20 and e6 e ; dl1 [a]4d6`;
    expect(() => parseOrAsk(typed)).toThrow("Add it");
    expect(parse.mock.calls.length).toBeLessThan(25);
  } finally {
    parse.mockRestore();
  }
});
