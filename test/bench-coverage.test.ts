import { describe, expect, it } from "vitest";
import { SCENARIOS, variantsOf } from "../scripts/bench/cases/all.mjs";
import { everyTarget, kindOfControl } from "../scripts/bench/targets.mjs";

const casesRun = SCENARIOS.flatMap((scenario) =>
  variantsOf(scenario).flatMap((details) => scenario.cases.filter(({ when }) => when?.(details) ?? true)),
);
const covered = new Set(casesRun.map(({ target }) => target));

describe("the benchmark", () => {
  it("has a case for every command, autocompleted option and kind of control", () => {
    const leftOut = everyTarget().filter((target) => !covered.has(target));
    expect(leftOut, "Add a case for each in scripts/bench/cases").toEqual([]);
  });

  it("has no case for anything that the product lacks", () => {
    const targets = everyTarget();
    expect([...covered].filter((target) => !targets.includes(target))).toEqual([]);
  });

  it("counts subcommands, options and controls within controls as things to cover", () => {
    expect(everyTarget()).toEqual(
      expect.arrayContaining([
        "/roll",
        "/game new",
        "/move to:…",
        "[panel]",
        "[our map delete?]",
        "[league no column]",
      ]),
    );
  });

  it("tells a control's kind from its arguments", () => {
    const ids = ["do|game|3|0|move|GM1|F7", "league|7|confirm|12|first", "map|submit|4", "replay|game|last|2|0"];
    expect(ids.map(kindOfControl)).toEqual(["do", "league confirm", "map submit", "replay"]);
  });
});
