import { describe, expect, it, vi } from "vitest";
import { parseMap } from "../../../src/engine/board/map.js";
import { perMap } from "../../../src/engine/board/map-tables.js";

describe("a map's table", () => {
  const field = parseMap("Field", "..\n.#");

  it("serves every copy of the map", () => {
    const work = vi.fn(() => []);
    const tableOf = perMap(work);
    expect(tableOf(structuredClone(field))).toBe(tableOf(field));
    expect(work).toHaveBeenCalledTimes(1);
  });

  it("does not serve another map of the same name, or the same symbols in another shape", () => {
    const rowsOf = perMap(({ symbols }) => symbols);
    const maps = [field, parseMap("Field", "..\n#."), parseMap("Field", "...#")];
    expect(maps.map((map) => rowsOf(map))).toEqual([["..", ".#"], ["..", "#."], ["...#"]]);
  });

  it("is forgotten once there are too many maps", () => {
    const work = vi.fn(() => []);
    const tableOf = perMap(work, 2);
    for (const drawing of [".", "#", "~", "."]) tableOf(parseMap("Field", drawing));
    expect(work).toHaveBeenCalledTimes(4);
  });
});
