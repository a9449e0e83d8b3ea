import type { Highlights, Scene } from "../engine/core/scene.js";
import { encodeBitmap } from "./encoding/png.js";
import { paintPanel } from "./panel-picture.js";
import { type PhotoBytes, type PhotoIds, tokenPhotosOf } from "./photos/photo-cache.js";
import type { TokenPhotos } from "./photos/photo-emblem.js";
import { paintWhole } from "./whole-picture.js";

/** All that a board picture is made from, as plain data that can be sent to another thread. */
export interface PictureSpec {
  readonly scene: Scene;
  /** Display names by seat. They may hold any text. */
  readonly players: readonly (string | undefined)[];
  /**
   * If these highlights are given, the picture has no header or legend, and is cropped to the action, to fit a phone
   * along with the panel.
   */
  readonly forPanel?: Highlights;
  /**
   * The picture's height is at most this share of its width. A panel's is from 0.55 to 1.3, and 1 if absent. The whole
   * board shrinks and shortens its legend to fit, and has no limit if this is absent.
   */
  readonly heightRatio?: number;
}

/** Returns a PNG. */
export function paint(
  { scene, players, forPanel, heightRatio }: PictureSpec,
  photos: TokenPhotos = new Map(),
): Uint8Array {
  return encodeBitmap(
    forPanel ? paintPanel(scene, photos, forPanel, heightRatio) : paintWhole(scene, photos, players, heightRatio),
  );
}

interface SpecWithPhotos extends PictureSpec {
  readonly photoIds: PhotoIds;
  /** The photos that an earlier try found missing. */
  readonly photoBytes: PhotoBytes;
}

/** Returns a PNG, or else the ids of the photos whose bytes this thread needs first. */
export async function paintWithPhotos({
  photoIds,
  photoBytes,
  ...spec
}: SpecWithPhotos): Promise<Uint8Array | { readonly missing: readonly string[] }> {
  const { photos, missing } = await tokenPhotosOf(photoIds, photoBytes);
  return missing.length > 0 ? { missing } : paint(spec, photos);
}
