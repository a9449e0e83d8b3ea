import { columnOf, rowOf, type Square } from "../engine/board/square.js";
import type { Pen, Point } from "./pen.js";

/** The side of a square, in pixels. Everything that stands on a square is drawn to this size. */
export const CELL = 64;
/** The band around the map that holds the coordinates. */
export const GUTTER = 32;
/** The header and legend are laid out at the width of a 12-column board, then scaled to fit a wider one. */
export const PAGE_WIDTH = 12 * CELL + 2 * GUTTER;
export const PAGE_MARGIN = 20;

/** A horizontal band of the picture, which is measured before the canvas exists. */
export interface Band {
  readonly height: number;
  readonly draw: (pen: Pen) => void;
}

export function centreOf(at: Square): Point {
  return { x: (columnOf(at) + 0.5) * CELL, y: (rowOf(at) + 0.5) * CELL };
}
