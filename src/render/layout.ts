import { columnOf, rowOf, type Size, type Square } from "../engine/board/square.js";
import type { Crop } from "./crop.js";
import type { Point, Rect } from "./shapes.js";

/** The side of a square, before scaling. Everything that stands on a square is drawn to this size. */
export const CELL = 64;
/** The band around the map that holds the coordinates. */
export const GUTTER = CELL / 2;
/** The header and legend are laid out at the width of a 12-column board, then scaled to the picture's width. */
export const PAGE_WIDTH = 12 * CELL + 2 * GUTTER;
export const PAGE_MARGIN = 14;

const MOST_MAP_PIXELS = 670_000;
/** The scales are eighths, which keep squares and gutters on whole pixels. */
const MAP_SCALES = [7 / 8, 6 / 8];
/** Tags are hard to read below this scale. */
const LEAST_MAP_SCALE = 5 / 8;

/** A large map has fewer pixels to a square, to keep its file small. */
export function mapScaleOf({ columns, rows }: Size): number {
  return MAP_SCALES.find((scale) => columns * rows * (CELL * scale) ** 2 <= MOST_MAP_PIXELS) ?? LEAST_MAP_SCALE;
}

export function centreOf(at: Square): Point {
  return { x: (columnOf(at) + 0.5) * CELL, y: (rowOf(at) + 0.5) * CELL };
}

export function rectOf({ left, top, columns, rows }: Crop): Rect {
  return { x: (left + columns / 2) * CELL, y: (top + rows / 2) * CELL, width: columns * CELL, height: rows * CELL };
}

export function isAbove(upper: Square, lower: Square): boolean {
  return columnOf(upper) === columnOf(lower) && rowOf(upper) === rowOf(lower) - 1;
}
