import { type Canvas, createCanvas, ImageData, loadImage } from "@napi-rs/canvas";
import { THUMBNAIL_SIDE as SIDE } from "../../photos/limits.js";
import { SizedCache } from "../bitmap-cache.js";
import { drawnCanvas } from "../canvas.js";
import type { TokenPhoto, TokenPhotos } from "./photo-emblem.js";

/** A photo's id, by its unit's tag. An id always means the same picture. */
export type PhotoIds = ReadonlyMap<string, string>;

/** Thumbnails by id, as JPEGs that the bot itself encoded. */
export type PhotoBytes = ReadonlyMap<string, Uint8Array>;

interface Thumbnail {
  /** Red, green, blue and opacity. */
  readonly data: Uint8ClampedArray;
}

/** The cache holds 200 photos. */
const THUMBNAILS = new SizedCache<Thumbnail>(200 * SIDE * SIDE * 4);
const THUMBNAIL_CANVAS = createCanvas(SIDE, SIDE);

/** Returns nothing if the bytes cannot be decoded. */
async function thumbnailOf(jpeg: Uint8Array): Promise<Thumbnail | undefined> {
  const image = await loadImage(jpeg).catch(() => undefined);
  if (!image) return undefined;
  const canvas = drawnCanvas(SIDE, SIDE, (ctx) => ctx.drawImage(image, 0, 0, SIDE, SIDE));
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
  const found = await Promise.all(
    [...ids].map(async ([tag, id]) => {
      const jpeg = bytes.get(id);
      return { tag, id, thumbnail: THUMBNAILS.find(id) ?? (jpeg && (await thumbnailOf(jpeg))) };
    }),
  );
  const photos = new Map<string, TokenPhoto>();
  for (const { tag, id, thumbnail } of found) {
    if (!thumbnail) continue;
    THUMBNAILS.keep(id, thumbnail);
    photos.set(tag, { id, image: () => canvasWith(thumbnail) });
  }
  return { photos, missing: found.filter(({ id, thumbnail }) => !thumbnail && !bytes.has(id)).map(({ id }) => id) };
}
