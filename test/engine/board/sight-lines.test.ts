import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isLineClear, squaresHiding, straightLine } from "../../../src/engine/board/sight-lines.js";
import type { Square } from "../../../src/engine/board/square.js";
import { anySquare, at, isAmong, namesOf } from "./squares.js";

const SEEDED = { seed: 1, numRuns: 500 };

describe("line of sight (ME-GRID-3)", () => {
  it.each([
    ["A1", "D1", "B1 C1"],
    ["A1", "C2", "B1 B2"],
    ["A1", "D2", "B1 C2"],
    ["D4", "A1", "C3 B2"],
    ["A1", "B2", ""],
    ["A1", "A1", ""],
  ])("from %s to %s passes through %j", (from, to, squares) => {
    expect(namesOf(straightLine(at(from), at(to)).squares)).toBe(squares);
  });

  it.each([
    ["is stopped by a square in the way", "B2", false],
    ["grazes one corner", "B1", true],
    ["is stopped by two squares that meet at a corner", "B1 A2", false],
    ["passes between two that do not meet", "B1 B3", true],
    ["is never stopped by its own ends", "A1 C3", true],
  ])("%s", (_, walls, isClear) => {
    expect(isLineClear(at("A1"), at("C3"), isAmong(walls))).toBe(isClear);
  });

  it("is mutual", () => {
    const property = fc.property(anySquare, anySquare, fc.array(anySquare, { maxLength: 30 }), (from, to, walls) => {
      const blocks = (each: Square) => walls.includes(each);
      expect(isLineClear(to, from, blocks)).toBe(isLineClear(from, to, blocks));
      expect(straightLine(to, from).squares.toReversed()).toEqual(straightLine(from, to).squares);
    });
    fc.assert(property, SEEDED);
  });
});

describe("what hides a body (ME-GRID-5)", () => {
  it("is only the squares between, along a row", () => {
    expect(namesOf(squaresHiding(at("A2"), at("D2")))).toBe("B2 C2");
  });

  it("includes squares whose corner the line grazes", () => {
    expect(namesOf(squaresHiding(at("A1"), at("C3")))).toBe("B1 A2 B2 C2 B3");
  });

  it("includes a square beside the target that the line between centres misses", () => {
    expect(namesOf(straightLine(at("A1"), at("E2")).squares)).not.toContain("D1");
    expect(namesOf(squaresHiding(at("A1"), at("E2")))).toContain("D1");
  });

  it("includes every square on the line, and neither end", () => {
    const property = fc.property(anySquare, anySquare, (from, to) => {
      const hiding = squaresHiding(from, to);
      expect(hiding).toEqual(expect.arrayContaining([...straightLine(from, to).squares]));
      expect(hiding.filter((each) => each === from || each === to)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });
});
