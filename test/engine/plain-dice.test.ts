import { describe, expect, it } from "vitest";
import { rollPlainDice } from "../../src/engine/plain-dice.js";

/** Every die shows its highest face. */
const table = { roll: (_, count, sides) => Array(count).fill(sides) };

describe("plain dice", () => {
  it.each([
    ["3d6+1 initiative", "3d6+1 · initiative", 19],
    [" 2 D 6 - 1d4 −2 ", "2d6−1d4−2", 6],
    ["d20", "1d20", 20],
    ["d% # 2nd try", "1d100 · 2nd try", 100],
    ["5 + d4: damage", "5+1d4 · damage", 9],
    ["1d6 dodge roll", "1d6 · dodge roll", 6],
    ["1d6-10", "1d6−10", "−4"],
  ])("reads %j", (typed, title, total) => {
    expect(rollPlainDice(table, typed)).toMatchObject([{ text: title }, { kind: "dice" }, { text: `Total: ${total}` }]);
  });

  it.each([
    ["4d6kh3", "“kh3”"],
    ["4d6 kh3 strength", "“kh3”"],
    ["3d6!", "“!”"],
    ["2d6 * 2", "“*”"],
    ["2d6 1d4", "“1d4”"],
    ["1d20 advantage", "“advantage”"],
    ["3d6+", "“+”"],
    ["initiative", "no dice"],
    ["7", "no dice"],
    ["101d6", "1 to 100 dice"],
    ["0d6", "1 to 100 dice"],
    ["1d1", "2 to 1000 sides"],
    ["1d6+99999999999", "at most a million"],
  ])("refuses %j by name", (typed, reason) => {
    expect(() => rollPlainDice(table, typed)).toThrow(reason);
  });
});
