import { describe, expect, it } from "vitest";
import { fill } from "../../../../src/engine/filling.js";
import { present } from "../../../../src/engine/lists.js";
import { READY_MADE } from "../../../../src/engine/rulesets/mechastellar/data/ready-made.js";
import { designOf } from "../../../../src/engine/rulesets/mechastellar/forces/design.js";
import { parseForce } from "../../../../src/engine/rulesets/mechastellar/forces/notation.js";
import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import { newGame } from "./skirmish.js";

const { forces } = mechaStellar;
const { view } = newGame({ points: 400 });

function design(text: string) {
  return designOf(present(parseForce(text, view.scenario)[0], "a unit"));
}

describe("an army", () => {
  it.each([
    ["Zaku II (Ace) with bazooka", 50],
    ["Zaku II (Skilled, Performance 4)", 50],
    ["Zaku II (Gunnery Expert, Furious Fusillade)", 40],
    ["Gundam (Amuro)", 180],
  ])("prices %s at %i (MST-ARMY-2, MST-ARMY-3, MST-EX-12)", (text, points) => {
    expect(design(text).points).toBe(points);
  });

  it.each([
    ["Gunner", { shooting: 8, evade: 1, melee: 2, move: 7 }],
    ["Battler", { shooting: 7, evade: 2, melee: 4, move: 8 }],
    ["Interceptor", { shooting: 7, evade: 3, melee: 3, move: 8 }],
    ["Raid", { shooting: 6, evade: 3, melee: 3, move: 12 }],
    ["Thrusters", { shooting: 6, evade: 3 }],
    ["Raid, Thrusters", { shooting: 5, evade: 3 }],
  ])("refits a Zaku with %s (MST-ROL-1 to MST-ROL-4, MST-BLD-2)", (fitting, figures) => {
    expect(design(`Zaku (${fitting})`)).toMatchObject(figures);
  });

  it.each([
    ["2x Zaku", "at least 3 units"],
    ["30x Zaku; Zaku", "at most 30 units"],
    ["5x Gelgoog", "425 points, and the limit is 400"],
    ["2x Gundam; Zaku", "Amuro can pilot only one"],
    ["Gundam (Skilled)", "comes with its Ace pilot"],
    ["Gundam (Indomitable)", "does not stack"],
    ["Zaku with bazooka, sniper", "carries 1 ranged weapon"],
    ["Zaku (Newtpye)", "Did you mean Newtype?"],
  ])("explains what is wrong with %s (MST-ARMY-1, MST-ARMY-5, MST-ARMY-6)", (draft, reason) => {
    expect(forces.review(view, draft).problems[0]).toContain(reason);
  });

  it("is built by menu into text that can be typed", () => {
    const edits = [
      ["add", "Zaku II"],
      ["pilot", "1", "Ace"],
      ["weapon", "1", "1 Beam rifle"],
      ["trait", "1", "Shield"],
      ["suit", "1", "Raid"],
    ];
    const draft = edits.reduce((text, [id, ...values]) => {
      const form = present(
        forces.edits(view, text).find((each) => each.id === id),
        "an edit",
      );
      const filled = fill(form, { values, typed: false });
      return filled.done ? filled.result : "unfinished";
    }, "");
    expect(draft).toBe("Zaku II (Ace, Raid, Shield) with Beam rifle");
  });

  it.each(READY_MADE)("offers $name at $points points", ({ name, points }) => {
    expect(forces.readyMade(newGame({ points }).view).map(({ value }) => value)).toContain(name);
  });

  it("has three units in every default army", () => {
    expect(forces.readyMade(newGame().view).map(({ draft }) => draft.split("\n").length)).toEqual([3, 3, 3, 3]);
  });
});
