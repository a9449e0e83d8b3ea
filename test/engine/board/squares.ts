import fc from "fast-check";
import { present } from "../../../src/engine/basics/lists.js";
import { formatSquare, parseSquare, type Square, square } from "../../../src/engine/board/square.js";

export const SIZE = { columns: 8, rows: 8 };

export const anySquare = fc.tuple(fc.nat(SIZE.columns - 1), fc.nat(SIZE.rows - 1)).map(([x, y]) => square(x, y));

export function at(name: string): Square {
  return present(parseSquare(name), `a square, not ${name}`);
}

/** "A1 B2" */
export function namesOf(squares: Iterable<Square>): string {
  return [...squares].map(formatSquare).join(" ");
}

export function isAmong(names: string): (each: Square) => boolean {
  return (each) => names.split(" ").includes(formatSquare(each));
}
