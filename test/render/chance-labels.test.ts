import { describe, expect, it } from "vitest";
import { NO_HIGHLIGHTS } from "../../src/engine/core/scene.js";
import { wholeBoard } from "../../src/render/crop.js";
import { chanceLabels } from "../../src/render/highlights.js";
import { centreOf } from "../../src/render/layout.js";
import { overlap } from "../../src/render/shapes.js";
import { at, fieldOf, path, token } from "./scenes.js";

function labelsFor(units: string, targets: string) {
  const scene = fieldOf(8, 8, { tokens: units.split(" ").map((place) => token("WAR1", 1, place)) });
  const highlights = { ...NO_HIGHLIGHTS, targets: path(targets).map((each) => ({ at: each, chance: 0.5 })) };
  return chanceLabels(scene, highlights, wholeBoard(scene.size));
}

const bodyAt = (place: string) => ({ ...centreOf(at(place)), width: 60, height: 60 });

describe("a target's percentage", () => {
  it.each([
    ["alone", "D4", "D4"],
    ["on the top row", "D1", "D1"],
    ["in a corner, over a unit", "H1 H2", "H1"],
    ["in a column of targets", "D3 D4 D5", "D3 D4 D5"],
    ["in a block of targets", "D3 E3 D4 E4", "D3 E3 D4 E4"],
  ])("covers no unit and no other percentage when it is %s", (_, units, targets) => {
    const labels = labelsFor(units, targets);
    const covered = labels.flatMap((label) =>
      [...units.split(" ").map(bodyAt), ...labels].filter((other) => other !== label && overlap(label, other) > 0),
    );
    expect([labels.length, covered]).toEqual([path(targets).length, []]);
  });

  it("goes on a surrounded target's own figure", () => {
    const [label] = labelsFor("D3 C4 D4 E4 D5", "D4");
    expect("D3 C4 D4 E4 D5".split(" ").filter((place) => overlap(label, bodyAt(place)) > 0)).toEqual(["D4"]);
  });
});
