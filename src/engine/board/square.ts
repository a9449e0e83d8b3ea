import { z } from "zod";
import { Refusal } from "../basics/refusal.js";

/** A place on the grid, packed into one number so that squares compare with `===` and serve as keys. */
export type Square = number & z.$brand<"Square">;
export const squareSchema = z.int().nonnegative().brand<"Square">();

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const MAX_COLUMNS = 26;
const COLUMN_BITS = 5;
const ROW_STRIDE = 1 << COLUMN_BITS;
const LETTER_A = "A".charCodeAt(0);

/** Columns and rows count from 0 at the top left, which is A1. */
export function square(column: number, row: number): Square {
  // The one place where a number becomes a Square. `| 0` keeps V8 from storing squares as floating-point numbers.
  return ((row * ROW_STRIDE + column) | 0) as Square;
}

export function columnOf(at: Square): number {
  return at & (ROW_STRIDE - 1);
}

export function rowOf(at: Square): number {
  return at >> COLUMN_BITS;
}

export function formatColumn(column: number): string {
  return String.fromCharCode(LETTER_A + column);
}

function nameOf(at: Square): string {
  return `${formatColumn(columnOf(at))}${rowOf(at) + 1}`;
}

/** Every move's form names a hundred squares, so those of the first 32 rows are named in advance. */
const NAMES = allSquares({ columns: ROW_STRIDE, rows: 32 }).map(nameOf);

export function formatSquare(at: Square): string {
  return NAMES[at] ?? nameOf(at);
}

/** Reads `F7`, `f 7` or `f-7`. The square may lie off any given board. */
export function parseSquare(text: string): Square | undefined {
  const [, letter, digits] = /^\s*([a-z])\s*-?\s*([1-9]\d{0,2})\s*$/i.exec(text) ?? [];
  if (letter === undefined) return undefined;
  return square(letter.toUpperCase().charCodeAt(0) - LETTER_A, Number(digits) - 1);
}

/** Orders squares as an index would: A1, A2, … B1. */
export function compareSquares(a: Square, b: Square): number {
  return columnOf(a) - columnOf(b) || rowOf(a) - rowOf(b);
}

export function isOnBoard(size: Size, at: Square): boolean {
  return columnOf(at) < size.columns && rowOf(at) < size.rows;
}

export function allSquares(size: Size): Square[] {
  const squares: Square[] = [];
  for (let row = 0; row < size.rows; row++) {
    for (let column = 0; column < size.columns; column++) squares.push(square(column, row));
  }
  return squares;
}

/** A list that is indexed by square. `offBoard` fills the places between one row's end and the next row. */
export function tableOfSquares<T>(size: Size, offBoard: T, valueAt: (at: Square) => T): readonly T[] {
  const table = Array.from({ length: square(0, size.rows) }, () => offBoard);
  for (const at of allSquares(size)) table[at] = valueAt(at);
  return table;
}

/** The straight line between square centres, in squares. */
export function distance(a: Square, b: Square): number {
  const across = columnOf(a) - columnOf(b);
  const down = rowOf(a) - rowOf(b);
  return Math.sqrt(across * across + down * down);
}

/** The squares that are no farther than `reach` in a straight line, row by row. */
export function squaresWithin(size: Size, centre: Square, reach: number): Square[] {
  const squares: Square[] = [];
  const span = Math.floor(reach);
  for (let y = Math.max(0, rowOf(centre) - span); y <= Math.min(size.rows - 1, rowOf(centre) + span); y++) {
    for (let x = Math.max(0, columnOf(centre) - span); x <= Math.min(size.columns - 1, columnOf(centre) + span); x++) {
      if (distance(centre, square(x, y)) <= reach) squares.push(square(x, y));
    }
  }
  return squares;
}

/** Base contact: neighbouring squares, diagonals included, or the same square. */
export function isTouching(a: Square, b: Square): boolean {
  return Math.abs(columnOf(a) - columnOf(b)) <= 1 && Math.abs(rowOf(a) - rowOf(b)) <= 1;
}

export function neighbours(size: Size, at: Square): Square[] {
  return squaresWithin(size, at, Math.SQRT2).filter((each) => each !== at);
}

/** A typed square, which must be on the board. */
export function readSquare(size: Size, text: string): Square | undefined {
  const at = parseSquare(text);
  if (at === undefined || isOnBoard(size, at)) return at;
  throw new Refusal(
    `${formatSquare(at)} is off the board, which runs from A1 to ${formatColumn(size.columns - 1)}${size.rows}.`,
  );
}
