import { describe, expect, it } from "vitest";
import { groundAt, groundRows, parseMap } from "../../../src/engine/board/map.js";
import { at } from "./squares.js";

describe("a drawn map", () => {
  it("has a row for each line and a square for each symbol", () => {
    const map = parseMap("Ford", "\n  . ~ #\n  * = @\n");
    expect(map).toMatchObject({ columns: 3, rows: 2 });
    expect(groundAt(map, at("C1"))).toBe("building");
    expect(groundRows(map)[1]).toEqual(["woods", "road", "tower"]);
  });

  it("is rejected with the row of a mistake", () => {
    expect(() => parseMap("Ford", "..\n.?")).toThrow('Ford, row 2: "?" is no kind of ground');
    expect(() => parseMap("Ford", "..\n...")).toThrow("Ford, row 2: expected 2 squares");
  });

  it("is rejected with more columns than there are letters", () => {
    expect(() => parseMap("Wide", ".".repeat(27))).toThrow(/26/);
  });
});
