import { describe, expect, it, vi } from "vitest";
import { memoised, memoisedText } from "../../src/engine/basics/memo.js";

describe("a memo with a limit", () => {
  it("forgets its answers once it holds that many", () => {
    const work = vi.fn((number: number) => -number);
    const negated = memoised(work, (number) => number, 2);
    expect([1, 2, 1, 2].map((each) => negated(each))).toEqual([-1, -2, -1, -2]);
    expect(work).toHaveBeenCalledTimes(2);
    expect([3, 1].map((each) => negated(each))).toEqual([-3, -1]);
    expect(work).toHaveBeenCalledTimes(4);
  });

  it("counts the characters of texts and of their answers", () => {
    const work = vi.fn((text: string) => text.repeat(4));
    const repeated = memoisedText(work, 100, 20);
    for (const text of ["ab", "cd", "ab", "cd"]) repeated(text);
    expect(work).toHaveBeenCalledTimes(2);
    for (const text of ["e", "ab"]) repeated(text);
    expect(work).toHaveBeenCalledTimes(4);
  });

  it("keeps no text that would fill it alone, and forgets nothing for one", () => {
    const work = vi.fn((text: string) => text.length);
    const lengthOf = memoisedText(work, 100, 5);
    expect(["a", "too long", "too long", "a"].map((text) => lengthOf(text))).toEqual([1, 8, 8, 1]);
    expect(work).toHaveBeenCalledTimes(3);
  });
});
