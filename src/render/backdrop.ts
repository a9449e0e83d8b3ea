import { formatColumn, type Size } from "../engine/board/square.js";
import type { Scene } from "../engine/scene.js";
import { BitmapCache } from "./bitmap-cache.js";
import { paintOver } from "./easel.js";
import { type Bitmap, plain } from "./encoding/bitmap.js";
import { simplified } from "./encoding/quantise.js";
import { CELL, frameOf, GUTTER } from "./layout.js";
import { write } from "./lettering.js";
import { PALETTE } from "./palette.js";
import { box, drawAt, type Pen } from "./pen.js";
import { drawTerrain } from "./terrain/terrain.js";

type Battlefield = Pick<Scene, "size" | "ground">;

/** Scenery can spare some smoothness at its edges, and compresses better without it. */
const SCENERY_SHADES = 64;
/** Enough for every built-in map, and a few of the servers' own. */
const BACKDROPS = new BitmapCache(12 * 2 ** 20, paintBackdrop);

/** The terrain inside its coordinates, at the full width of the picture. */
export function backdropOf({ size: { columns, rows }, ground }: Battlefield): Bitmap {
  return BACKDROPS.get({ size: { columns, rows }, ground });
}

function paintBackdrop({ size, ground }: Battlefield): Bitmap {
  const { width, height, corner, mapScale } = frameOf(size);
  const drawMap = (pen: Pen): void => {
    drawCoordinates(pen, size);
    pen.clip(box(0, 0, size.columns * CELL, size.rows * CELL));
    drawTerrain(pen, ground);
  };
  const page = plain(width, height, PALETTE.page);
  const painted = paintOver(page, (pen) => drawAt(pen, corner, () => drawMap(pen), mapScale));
  return simplified(painted, SCENERY_SHADES);
}

function drawCoordinates(pen: Pen, { columns, rows }: Size): void {
  const lettering = { size: 23, colour: PALETTE.muted, squeezeTo: GUTTER - 5 };
  for (let column = 0; column < columns; column++) {
    for (const y of [-GUTTER / 2, rows * CELL + GUTTER / 2]) {
      write(pen, formatColumn(column), { x: (column + 0.5) * CELL, y }, lettering);
    }
  }
  for (let row = 0; row < rows; row++) {
    for (const x of [-GUTTER / 2, columns * CELL + GUTTER / 2]) {
      write(pen, `${row + 1}`, { x, y: (row + 0.5) * CELL }, lettering);
    }
  }
}
