import { columnOf, rowOf, type Square, square } from "./square.js";

interface StraightLine {
  /** The squares that it passes through, in order, without its two ends. */
  readonly squares: readonly Square[];
  /** Each pair of squares that it slips between, touching only their corners. */
  readonly gaps: readonly (readonly [Square, Square])[];
}

/** Follows the line for as long as it can enter each square and pass each gap, and says whether it got to its end. */
function follow(
  from: Square,
  to: Square,
  canEnter: (at: Square) => boolean,
  canPass: (left: Square, right: Square) => boolean,
): boolean {
  const column = columnOf(from);
  const row = rowOf(from);
  const across = columnOf(to) - column;
  const down = rowOf(to) - row;
  const stepped = (x: number, y: number): Square =>
    square(across < 0 ? column - x : column + x, down < 0 ? row - y : row + y);
  let x = 0;
  let y = 0;
  while (x < Math.abs(across) || y < Math.abs(down)) {
    // Negative when the line meets the next column before the next row, and 0 when it meets both at a corner.
    const order = (2 * x + 1) * Math.abs(down) - (2 * y + 1) * Math.abs(across);
    if (order === 0 && !canPass(stepped(x + 1, y), stepped(x, y + 1))) return false;
    if (order <= 0) x++;
    if (order >= 0) y++;
    const at = stepped(x, y);
    if (at !== to && !canEnter(at)) return false;
  }
  return true;
}

/** The line between two square centres. It is the same line in both directions. */
export function straightLine(from: Square, to: Square): StraightLine {
  const squares: Square[] = [];
  const gaps: [Square, Square][] = [];
  function canEnter(at: Square): boolean {
    squares.push(at);
    return true;
  }
  function canPass(left: Square, right: Square): boolean {
    gaps.push([left, right]);
    return true;
  }
  follow(from, to, canEnter, canPass);
  return { squares, gaps };
}

/** A line is stopped by a square in its way, or by two that meet at a corner on it. */
export function isLineClear(from: Square, to: Square, blocks: (at: Square) => boolean): boolean {
  return follow(
    from,
    to,
    (at) => !blocks(at),
    (left, right) => !blocks(left) || !blocks(right),
  );
}

const HALF_BODY_WIDTH = 0.4;

/** The squares that hide any part of a body at `to`, as seen from the centre of `from`. */
export function squaresHiding(from: Square, to: Square): Square[] {
  const across = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  const length = Math.hypot(across, down);
  const halfSquareWidth = (Math.abs(across) + Math.abs(down)) / (2 * length);
  const hiding: Square[] = [];
  for (let y = Math.min(0, down); y <= Math.max(0, down); y++) {
    for (let x = Math.min(0, across); x <= Math.max(0, across); x++) {
      const at = square(columnOf(from) + x, rowOf(from) + y);
      const along = (x * across + y * down) / (length * length);
      const aside = Math.abs(x * down - y * across) / length;
      if (at !== from && at !== to && aside < halfSquareWidth + HALF_BODY_WIDTH * along) hiding.push(at);
    }
  }
  return hiding;
}
