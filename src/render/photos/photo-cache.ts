import { type Canvas, createCanvas, ImageData, loadImage } from "@napi-rs/canvas";
import { SizedCache } from "../bitmap-cache.js";
import { drawnCanvas } from "../canvas.js";
import type { TokenPhoto, TokenPhotos } from "./photo-emblem.js";

/** A photo's id, by its unit's tag. An id always means the same picture. */
export type PhotoIds = ReadonlyMap<string, string>;

/** JPEGs that the bot itself encoded, by id. */
export type PhotoBytes = ReadonlyMap<string, Uint8Array>;

interface Thumbnail {
  /** Red, green, blue and opacity. */
  readonly data: Uint8ClampedArray;
}

/** A thumbnail has a few more pixels each way than the largest token. */
const SIDE = 72;
/** The cache holds 200 photos. */
const THUMBNAILS = new SizedCache<Thumbnail>(200 * SIDE * SIDE * 4);
const THUMBNAIL_CANVAS = createCanvas(SIDE, SIDE);

/** Returns nothing if the bytes cannot be decoded. */
async function thumbnailOf(jpeg: Uint8Array): Promise<Thumbnail | undefined> {
  const image = await loadImage(jpeg).catch(() => undefined);
  if (!image) return undefined;
  const canvas = drawnCanvas(SIDE, SIDE, (ctx) => {
    ctx.imageSmoothingQuality = "medium";
    ctx.drawImage(image, 0, 0, SIDE, SIDE);
  });
  return { data: new Uint8ClampedArray(canvas.data()) };
}

function canvasWith({ data }: Thumbnail): Canvas {
  // Setting a size also drops the canvas's record of what was drawn on it.
  THUMBNAIL_CANVAS.width = SIDE;
  THUMBNAIL_CANVAS.getContext("2d").putImageData(new ImageData(data, SIDE, SIDE), 0, 0);
  return THUMBNAIL_CANVAS;
}

/**
 * Returns each unit's photo, from the cache or else from `bytes`, and the ids of those that are in neither. A unit whose
 * stored photo is damaged has none.
 */
export async function tokenPhotosOf(
  ids: PhotoIds,
  bytes: PhotoBytes,
): Promise<{ readonly photos: TokenPhotos; readonly missing: readonly string[] }> {
  const photos = new Map<string, TokenPhoto>();
  const missing = new Set<string>();
  for (const [tag, id] of ids) {
    const jpeg = bytes.get(id);
    const thumbnail = THUMBNAILS.find(id) ?? (jpeg && (await thumbnailOf(jpeg)));
    if (thumbnail) {
      THUMBNAILS.keep(id, thumbnail);
      photos.set(tag, { id, image: () => canvasWith(thumbnail) });
    } else if (!jpeg) missing.add(id);
  }
  return { photos, missing: [...missing] };
}
