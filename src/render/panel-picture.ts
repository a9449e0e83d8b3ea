import type { Highlights, Scene } from "../engine/core/scene.js";
import { backdropOf } from "./backdrop.js";
import { stampBattlefield } from "./board.js";
import { cropFor, LEAST_PICTURE_ROOM } from "./crop.js";
import { type Bitmap, pageWith } from "./encoding/bitmap.js";
import { CELL, GUTTER, mapScaleOf } from "./layout.js";
import type { TokenPhotos } from "./photos/photo-emblem.js";
import { pointersFor, stampBands, stampPointers } from "./pointers.js";
import { moved, stampOn } from "./sprites.js";

/** Paints the part of the board where the action is, with its coordinates, and pointers to whatever is left out. */
export function paintPanel(scene: Scene, photos: TokenPhotos, highlights: Highlights, heightRatio = 1): Bitmap {
  const crop = cropFor(scene, highlights, heightRatio);
  const pointers = pointersFor(scene, highlights, crop);
  const scale = mapScaleOf(scene.size);
  const [cell, gutter] = [CELL * scale, GUTTER * scale];

  const map = backdropOf(scene, crop);
  const width = Math.ceil(crop.span * cell);
  const leftBand = crop.columns < scene.size.columns ? gutter : 0;
  const left = Math.floor((width - map.width + leftBand) / 2);
  const top = pointers.some(({ edge }) => edge === "top") ? gutter : 0;
  const height = Math.max(top + map.height, Math.floor(width * LEAST_PICTURE_ROOM));
  const page = pageWith(map, { width, height }, left, top);

  const corner = { x: left + gutter - crop.left * cell, y: top + gutter - crop.top * cell };
  return stampOn(page, (surface) => {
    const board = moved(surface, corner, scale);
    stampBands(board, pointers, crop);
    stampBattlefield(board, scene, highlights, crop, photos);
    stampPointers(board, pointers, crop);
  });
}
