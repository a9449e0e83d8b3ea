import { range } from "../../../src/engine/basics/lists.js";
import { parseMap } from "../../../src/engine/board/map.js";
import { formatSquare, square } from "../../../src/engine/board/square.js";

/** A map that is open wherever `symbolAt` gives nothing for a square, such as "C3". */
export function provingGround(columns: number, rows: number, symbolAt: (at: string) => string | undefined) {
  const drawRow = (row: number) =>
    range(0, columns - 1)
      .map((column) => symbolAt(formatSquare(square(column, row))) ?? ".")
      .join("");
  const drawing = range(0, rows - 1).map(drawRow);
  return parseMap("Proving Ground", drawing.join("\n"));
}
