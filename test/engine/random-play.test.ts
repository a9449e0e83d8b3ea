import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { choiceOf, choose, type Form } from "../../src/engine/forms/form.js";
import { fillAtRandom, playAtRandom } from "../../src/engine/forms/random-play.js";

/** Capital letters are legal. */
function formOf(letters: string): Form<string> {
  const choices = [...letters].map((value) => ({ value, label: value }));
  const whyNot = ({ value }) => (value === value.toUpperCase() ? undefined : "Too small.");
  return {
    id: letters,
    label: letters,
    verb: "use",
    summary: "",
    *fill() {
      return (yield* choose(choiceOf("Which?", choices, { whyNot }))).value;
    },
  };
}

describe("random play", () => {
  it("takes each open form equally often, and then each of its legal options", () => {
    const forms = ["xyz", "wwwwA", "", "BCvvvvD"].map(formOf);
    const random = seedrandom("shares");
    const results = range(1, 6000).map(() => playAtRandom(forms, random).result);
    expect([...new Set(results)].sort()).toEqual(["A", "B", "C", "D"]);
    for (const [letter, share] of Object.entries({ A: 1 / 2, B: 1 / 6, C: 1 / 6, D: 1 / 6 })) {
      // About four standard deviations.
      expect(Math.abs(results.filter((each) => each === letter).length / 6000 - share), letter).toBeLessThan(0.025);
    }
  });

  it("takes the first legal option when every draw is 0, as a skipped turn relies on", () => {
    expect(fillAtRandom(formOf("abCdE"), () => 0).result).toBe("C");
  });
});
