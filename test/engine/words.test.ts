import { describe, expect, it } from "vitest";
import { describePool, pool } from "../../src/engine/skirmish/attacks/pool.js";
import { count, dotted, listOf, percent, quoted, shorten, shortenAtWord, signed } from "../../src/engine/text/words.js";

describe("wording", () => {
  it("counts in halves", () => {
    const credits = [0, 0.5, 1, 1.5, 2].map((amount) => count(amount, "credit"));
    expect(credits).toEqual(["0 credits", "½ credit", "1 credit", "1½ credits", "2 credits"]);
  });

  it("signs with a true minus", () => {
    expect([2, 0, -1, -1.5].map(signed)).toEqual(["+2", "+0", "−1", "−1½"]);
  });

  it("lists as a sentence would", () => {
    expect([listOf([]), listOf(["a"]), listOf(["a", "b", "c"], "or")]).toEqual(["", "a", "a, b or c"]);
  });

  it("never rounds a chance to a certainty", () => {
    expect([0, 0.001, 0.416, 0.999, 1].map((each) => percent(each))).toEqual(["0%", "<1%", "42%", ">99%", "100%"]);
    expect([0.0001, 5 / 12, 0.9999].map((each) => percent(each, 1))).toEqual(["<0.1%", "41.7%", ">99.9%"]);
  });

  it("leaves out the parts of a label that do not apply", () => {
    expect(dotted("F7", false, "", undefined, "cover")).toBe("F7 · cover");
  });

  it("shortens without splitting a character", () => {
    expect([shorten("abcd", 4), shorten("abcde", 4), shorten("ab🤖cd", 4)]).toEqual(["abcd", "abc…", "ab…"]);
  });

  it("shortens to a whole word, unless the first is too long", () => {
    const cuts = [21, 13, 12, 7, 4].map((length) => shortenAtWord("Turns, count and more", length));
    expect(cuts).toEqual(["Turns, count and more", "Turns, count…", "Turns…", "Turns…", "Tur…"]);
  });

  it("quotes a player on one short line", () => {
    expect(quoted(" a\n  b ")).toBe("“a b”");
    expect(quoted("x".repeat(99))).toBe(`“${"x".repeat(39)}…”`);
  });

  it("gives a pool's reasons, keeping a base of 0 and dropping idle modifiers", () => {
    const dice = pool(
      { reason: "ranged", dice: 0 },
      { reason: "Arsenal", dice: 2 },
      { reason: "damage", dice: 0 },
      { reason: "long range", dice: -1 },
    );
    expect(describePool(dice)).toBe("1 die (ranged 0, Arsenal +2, long range −1)");
  });
});
