import type { Highlights, Scene } from "../engine/core/scene.js";
import { backdropOf } from "./backdrop.js";
import { drawBattlefield } from "./board.js";
import { paintOver } from "./canvas.js";
import { cropFor } from "./crop.js";
import { type Bitmap, sideBySide, solidBitmap, stacked } from "./encoding/bitmap.js";
import { CELL, GUTTER, mapScaleOf } from "./layout.js";
import { PALETTE } from "./palette.js";
import { drawPointers, pointersFor } from "./pointers.js";
import { drawAt } from "./shapes.js";

/** Paints the part of the board where the action is, with its coordinates, and pointers to whatever is left out. */
export function paintPanel(scene: Scene, highlights: Highlights, heightRatio = 1): Bitmap {
  const crop = cropFor(scene, highlights, heightRatio);
  const pointers = pointersFor(scene, highlights, crop);
  const scale = mapScaleOf(scene.size);
  const [cell, gutter] = [CELL * scale, GUTTER * scale];

  const map = backdropOf(scene, crop);
  const width = Math.ceil(crop.span * cell);
  const leftBand = crop.columns < scene.size.columns ? gutter : 0;
  const left = Math.floor((width - map.width + leftBand) / 2);
  const top = pointers.some(({ edge }) => edge === "top") ? gutter : 0;
  const margin = (pixels: number): Bitmap => solidBitmap(pixels, map.height, PALETTE.page);
  const page = stacked(
    solidBitmap(width, top, PALETTE.page),
    sideBySide(margin(left), map, margin(width - left - map.width)),
  );

  const corner = { x: left + gutter - crop.left * cell, y: top + gutter - crop.top * cell };
  return paintOver(page, (ctx) => {
    const draw = (): void => {
      drawBattlefield(ctx, scene, highlights, crop);
      drawPointers(ctx, pointers, crop);
    };
    drawAt(ctx, corner, draw, scale);
  });
}
