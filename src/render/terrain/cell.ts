import type { Ground } from "../../engine/board/map.js";
import { CELL } from "../layout.js";
import { type CanvasContext, drawAt } from "../shapes.js";

export type GroundMap = readonly (readonly Ground[])[];

/** A column and a row. Unlike a `Square`, a cell may lie off the map, where rivers and roads carry on. */
export interface GridCell {
  readonly column: number;
  readonly row: number;
}

/**
 * Returns a pseudo-random number from 0 up to 1 that is always the same for one cell and one `feature` of its scenery.
 */
export type Variation = (feature: number) => number;

export function groundOfCell(map: GroundMap, { column, row }: GridCell): Ground | undefined {
  return map[row]?.[column];
}

export function shift(cell: GridCell, across: number, down: number): GridCell {
  return { column: cell.column + across, row: cell.row + down };
}

export function cellsWithGround(map: GroundMap, wanted: Ground): GridCell[] {
  return map.flatMap((grounds, row) =>
    grounds.flatMap((ground, column) => (ground === wanted ? [{ column, row }] : [])),
  );
}

export function variationAt({ column, row }: GridCell): Variation {
  return (feature) => {
    let bits = Math.imul(column + 7, 0x2c1b3c6d) ^ Math.imul(row + 13, 0x297a2d39) ^ Math.imul(feature + 1, 0x5f356495);
    bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
    bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
    return (bits >>> 8) / 2 ** 24;
  };
}

/** Calls `draw` for each cell, with the origin at its top left corner. */
export function decorate(ctx: CanvasContext, cells: readonly GridCell[], draw: (vary: Variation) => void): void {
  for (const cell of cells) drawAt(ctx, { x: cell.column * CELL, y: cell.row * CELL }, () => draw(variationAt(cell)));
}

/**
 * Maps a `share` from 0 up to 1 to a whole number from `least` to `most`. Whole pixels stay crisp and compress well.
 */
export function scaleToRange(least: number, most: number, share: number): number {
  return least + Math.floor(share * (most - least + 1));
}

export function pickByShare<Choices extends readonly [unknown, ...unknown[]]>(
  choices: Choices,
  share: number,
): Choices[number] {
  return choices[Math.floor(share * choices.length)] ?? choices[0];
}
