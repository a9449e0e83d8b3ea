import { formatColumn, type Size } from "../engine/board/square.js";
import type { Scene } from "../engine/core/scene.js";
import { BitmapCache } from "./bitmap-cache.js";
import { drawnCanvas } from "./canvas.js";
import type { Crop } from "./crop.js";
import { type Bitmap, type Excerpt, excerpt, type PixelRange, solidBitmap } from "./encoding/bitmap.js";
import { overlaid, overlayFrom } from "./encoding/overlay.js";
import { CELL, GUTTER, mapScaleOf } from "./layout.js";
import { PALETTE } from "./palette.js";
import { box, type CanvasContext, drawAt } from "./shapes.js";
import { drawTerrain } from "./terrain/terrain.js";
import { drawText } from "./text.js";

type Battlefield = Pick<Scene, "size" | "ground">;

/** Terrain is reduced to this many colours. Its edges are a little rougher, and it compresses better. */
const SCENERY_SHADES = 64;
/** The cache holds every built-in map, and a few of the servers' own. */
const BACKDROPS = new BitmapCache(16 * 2 ** 20, paintBackdrop);

/** Returns the terrain of a crop, with the coordinates around it. */
export function backdropOf({ size: { columns, rows }, ground }: Battlefield, crop: Crop): Excerpt {
  const whole = BACKDROPS.get({ size: { columns, rows }, ground });
  const scale = mapScaleOf({ columns, rows });
  const [cell, gutter] = [CELL * scale, GUTTER * scale];
  const kept = (first: number, count: number, end: number): PixelRange[] => {
    const squares: PixelRange = [gutter + first * cell, gutter + (first + count) * cell];
    return count * cell + 2 * gutter === end ? [[0, end]] : [[0, gutter], squares, [end - gutter, end]];
  };
  return excerpt(whole, kept(crop.left, crop.columns, whole.width), kept(crop.top, crop.rows, whole.height));
}

function paintBackdrop({ size, ground }: Battlefield): Bitmap {
  const mapScale = mapScaleOf(size);
  const withGutters = (squares: number): number => (squares * CELL + 2 * GUTTER) * mapScale;
  const corner = { x: GUTTER * mapScale, y: GUTTER * mapScale };
  const drawMap = (ctx: CanvasContext): void => {
    drawCoordinates(ctx, size);
    ctx.clip(box(0, 0, size.columns * CELL, size.rows * CELL));
    drawTerrain(ctx, ground);
  };
  const page = solidBitmap(withGutters(size.columns), withGutters(size.rows), PALETTE.page);
  const canvas = drawnCanvas(page.width, page.height, (ctx) => drawAt(ctx, corner, () => drawMap(ctx), mapScale));
  return overlaid(page, overlayFrom(canvas), SCENERY_SHADES);
}

function drawCoordinates(ctx: CanvasContext, { columns, rows }: Size): void {
  const style = { size: 25, colour: PALETTE.muted, squeezeTo: GUTTER - 5 };
  for (let column = 0; column < columns; column++) {
    for (const y of [-GUTTER / 2, rows * CELL + GUTTER / 2]) {
      drawText(ctx, formatColumn(column), { x: (column + 0.5) * CELL, y }, style);
    }
  }
  for (let row = 0; row < rows; row++) {
    for (const x of [-GUTTER / 2, columns * CELL + GUTTER / 2]) {
      drawText(ctx, `${row + 1}`, { x, y: (row + 0.5) * CELL }, style);
    }
  }
}
