import { describe, expect, it } from "vitest";
import {
  allSquares,
  compareSquares,
  distance,
  formatSquare,
  isOnBoard,
  isTouching,
  neighbours,
  parseSquare,
  square,
  squaresWithin,
} from "../../../src/engine/board/square.js";
import { at, namesOf, SIZE } from "./squares.js";

describe("squares", () => {
  it.each(["F7", "f7", " F 7 ", "f-7"])("reads %j", (typed) => {
    expect(parseSquare(typed)).toBe(square(5, 6));
  });

  it.each(["", "F", "7F", "F0", "F7.5", "GM1", "3d6", "F7 G8"])("does not read %j", (typed) => {
    expect(parseSquare(typed)).toBeUndefined();
  });

  it("reads back every name that it writes, on the widest board", () => {
    const squares = allSquares({ columns: 26, rows: 40 });
    expect(new Set(squares).size).toBe(26 * 40);
    expect(squares.map(formatSquare).map(parseSquare)).toEqual(squares);
  });

  it("lists the squares within a straight line's reach, row by row, and none off the board", () => {
    const within = squaresWithin({ columns: 3, rows: 9 }, at("C1"), 2);
    expect(within.map(formatSquare)).toEqual(["A1", "B1", "C1", "B2", "C2", "C3"]);
  });

  it("sorts by column, then by row as a number", () => {
    expect(namesOf(["B1", "A10", "A2"].map(at).sort(compareSquares))).toBe("A2 A10 B1");
  });

  it("knows where the board ends", () => {
    expect(["H8", "I8", "H9"].map((name) => isOnBoard(SIZE, at(name)))).toEqual([true, false, false]);
    expect(namesOf(neighbours(SIZE, at("A1")))).toBe("B1 A2 B2");
    expect(namesOf(neighbours(SIZE, at("H8")))).toBe("G7 H7 G8");
  });

  it("measures between centres (ME-GRID-1)", () => {
    expect(distance(at("A1"), at("D5"))).toBe(5);
  });

  it("counts a diagonal neighbour as touching (ME-TERM-2)", () => {
    expect(["C3", "B3", "D2"].map((name) => isTouching(at("B2"), at(name)))).toEqual([true, true, false]);
  });
});
