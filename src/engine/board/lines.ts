import { columnOf, rowOf, type Square, square } from "./square.js";

export interface StraightLine {
  /** The squares that it passes through, in order, without its two ends. */
  readonly squares: readonly Square[];
  /** Each pair of squares that it slips between, touching only their corners. */
  readonly gaps: readonly (readonly [Square, Square])[];
}

/** The line between two square centres. It is the same line in both directions. */
export function straightLine(from: Square, to: Square): StraightLine {
  const across = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  const stepped = (x: number, y: number): Square =>
    square(columnOf(from) + x * Math.sign(across), rowOf(from) + y * Math.sign(down));
  const squares: Square[] = [];
  const gaps: [Square, Square][] = [];
  let x = 0;
  let y = 0;
  while (x < Math.abs(across) || y < Math.abs(down)) {
    // Negative when the line meets the next column before the next row, and 0 when it meets both at a corner.
    const order = (2 * x + 1) * Math.abs(down) - (2 * y + 1) * Math.abs(across);
    if (order === 0) gaps.push([stepped(x + 1, y), stepped(x, y + 1)]);
    if (order <= 0) x++;
    if (order >= 0) y++;
    squares.push(stepped(x, y));
  }
  return { squares: squares.slice(0, -1), gaps };
}

/** A line is stopped by a square in its way, or by two that meet at a corner on it. */
export function isLineClear(from: Square, to: Square, blocks: (at: Square) => boolean): boolean {
  const { squares, gaps } = straightLine(from, to);
  return !squares.some(blocks) && !gaps.some(([left, right]) => blocks(left) && blocks(right));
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
