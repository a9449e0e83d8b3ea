import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { present } from "../../../src/engine/basics/lists.js";
import { distancesFrom, explore, type Passability, pathTo } from "../../../src/engine/board/paths.js";
import { allSquares, columnOf, rowOf, type Square } from "../../../src/engine/board/square.js";
import { anySquare, at, isAmong, namesOf, SIZE } from "./squares.js";

function waysFrom(starts: string, limit: number, { walls = "", bogs = "" } = {}) {
  return explore(SIZE, starts.split(" ").map(at), limit, (_, to) => {
    if (isAmong(walls)(to)) return "blocked";
    return isAmong(bogs)(to) ? "last" : "free";
  });
}

describe("paths (ME-GRID-2)", () => {
  it("charge a diagonal its true length", () => {
    const ways = waysFrom("A1", 3);
    expect(["D1", "C3", "D2", "D4"].map((name) => ways.has(at(name)))).toEqual([true, true, false, false]);
  });

  it("go round an obstacle", () => {
    const way = present(waysFrom("A1", 9, { walls: "B1 B2" }).get(at("C1")), "a way");
    expect(namesOf(pathTo(way))).toBe("A1 A2 B3 C2 C1");
    expect(way.length).toBeCloseTo(2 + 2 * Math.SQRT2);
  });

  it("cut one corner, but do not squeeze between two", () => {
    expect(waysFrom("A1", 1.5, { walls: "B1" }).has(at("B2"))).toBe(true);
    expect(namesOf(waysFrom("A1", 9, { walls: "B1 A2" }).keys())).toBe("A1");
  });

  it("end at a step that must be the last", () => {
    expect(namesOf(waysFrom("A1", 9, { walls: "A2 B2", bogs: "B1" }).keys())).toBe("A1 B1");
  });

  it("go on from a square by a longer way in, when the shortest must stop there", () => {
    const isOpen = isAmong("A1 A2 B1 C1");
    const step = (from: Square, to: Square): Passability => {
      if (!isOpen(to)) return "blocked";
      return from === at("A1") && to === at("B1") ? "last" : "free";
    };
    const ways = explore(SIZE, [at("A1")], 9, step);
    expect(ways.get(at("B1"))?.length).toBe(1);
    expect(namesOf(pathTo(present(ways.get(at("C1")), "a way")))).toBe("A1 A2 B1 C1");
  });

  it("come from the nearest start", () => {
    expect(namesOf(pathTo(present(waysFrom("A1 H1", 9).get(at("F1")), "a way")))).toBe("H1 G1 F1");
  });

  it("are as short as can be on open ground", () => {
    const property = fc.property(anySquare, anySquare, (from, to) => {
      const across = Math.abs(columnOf(from) - columnOf(to));
      const down = Math.abs(rowOf(from) - rowOf(to));
      const shortest = Math.abs(across - down) + Math.min(across, down) * Math.SQRT2;
      expect(explore(SIZE, [from], 99, () => "free").get(to)?.length).toBeCloseTo(shortest);
    });
    fc.assert(property, { seed: 1 });
  });

  it("are the same length both ways, whatever the obstacles", () => {
    const obstacles = fc.array(anySquare, { minLength: 15, maxLength: 30 });
    const property = fc.property(anySquare, anySquare, obstacles, (one, other, walls) => {
      const step = (_: Square, to: Square): Passability =>
        walls.includes(to) && to !== one && to !== other ? "blocked" : "free";
      const length = (from: Square, to: Square) => explore(SIZE, [from], 99, step).get(to)?.length ?? -1;
      expect(length(one, other)).toBeCloseTo(length(other, one));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("distances", () => {
  it("go round obstacles, past a stop, and not between two corners", () => {
    const step = (_: Square, to: Square): Passability => (isAmong("B1 B2 G1 H2")(to) ? "blocked" : "last");
    const lengths = distancesFrom(SIZE, [at("A1")], step);
    expect(lengths[at("C1")]).toBeCloseTo(2 + 2 * Math.SQRT2);
    expect([lengths[at("A1")], lengths[at("B1")], lengths[at("H1")]]).toEqual([0, Infinity, Infinity]);
  });

  it("are the lengths of the shortest paths", () => {
    const property = fc.property(anySquare, anySquare, fc.array(anySquare, { maxLength: 30 }), (one, other, walls) => {
      const step = (_: Square, to: Square): Passability => (walls.includes(to) ? "blocked" : "free");
      const ways = explore(SIZE, [one, other], Infinity, step);
      const lengths = distancesFrom(SIZE, [one, other], step);
      for (const each of allSquares(SIZE)) expect(lengths[each]).toBe(ways.get(each)?.length ?? Infinity);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
