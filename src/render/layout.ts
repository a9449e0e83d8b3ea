import { columnOf, rowOf, type Size, type Square } from "../engine/board/square.js";
import type { Pen, Point } from "./pen.js";

/** The side of a square, in pixels at full scale. Everything that stands on a square is drawn to this size. */
export const CELL = 64;
/** The band around the map that holds the coordinates. */
export const GUTTER = 32;
/** The header and legend are laid out at the width of a 12-column board, then scaled to fit a wider one. */
export const PAGE_WIDTH = 12 * CELL + 2 * GUTTER;
export const PAGE_MARGIN = 20;

const MOST_MAP_PIXELS = 1_250_000;
/** Eighths keep squares and gutters on whole pixels. */
const MAP_SCALES = [1, 7 / 8, 6 / 8];
/** Tags are hard to read below this. */
const LEAST_MAP_SCALE = 5 / 8;

/** A horizontal band of the picture, which is measured before the canvas exists. */
export interface Band {
  readonly height: number;
  readonly draw: (pen: Pen) => void;
}

/** The band of the picture that holds the map and its coordinates, in pixels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** The top left of A1. */
  readonly corner: Point;
  readonly mapScale: number;
  /** For the header and the legend. */
  readonly pageScale: number;
}

/** A large map has fewer pixels to a square, to keep its file small. */
function mapScaleOf({ columns, rows }: Size): number {
  return MAP_SCALES.find((scale) => columns * rows * (CELL * scale) ** 2 <= MOST_MAP_PIXELS) ?? LEAST_MAP_SCALE;
}

export function frameOf(size: Size): Frame {
  const mapScale = mapScaleOf(size);
  const [cell, gutter] = [CELL * mapScale, GUTTER * mapScale];
  const width = Math.max(PAGE_WIDTH * mapScale, size.columns * cell + 2 * gutter);
  const corner = { x: (width - size.columns * cell) / 2, y: gutter };
  return { width, height: size.rows * cell + 2 * gutter, corner, mapScale, pageScale: width / PAGE_WIDTH };
}

export function centreOf(at: Square): Point {
  return { x: (columnOf(at) + 0.5) * CELL, y: (rowOf(at) + 0.5) * CELL };
}
