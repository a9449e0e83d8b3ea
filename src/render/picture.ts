import { NO_HIGHLIGHTS } from "../engine/core/scene.js";
import { workerTask } from "../workers/pool.js";
import { altText, chartAltText } from "./alt-text.js";
import type { PictureSpec, paint, paintWithPhotos } from "./painting.js";
import type { paintCropChoices } from "./photos/crop-choices.js";
import type { PhotoBytes, PhotoIds } from "./photos/photo-cache.js";
import type { ChartPoint, paintRatingChart } from "./rating-chart.js";

export interface Picture {
  /** A file name for the attachment. */
  readonly name: string;
  readonly bytes: Buffer;
  /** Alt text of at most 1024 characters. */
  readonly alt: string;
}

/** The photos that a board shows. `load` is called only for those that the picture thread lacks, and may find some gone. */
export interface BoardPhotos {
  readonly ids: PhotoIds;
  load(ids: readonly string[]): Promise<PhotoBytes>;
}

const BOARD_TASK = {
  module: new URL("./painting.js", import.meta.url),
  constantAt: ["scene", "ground"],
  length: "short",
} as const;

/** The painting tasks. They run in the worker pool, so only a worker thread loads the canvas and the fonts. */
export const PAINTER = {
  paint: workerTask<typeof paint>({ ...BOARD_TASK, name: "paint" }),
  paintWithPhotos: workerTask<typeof paintWithPhotos>({ ...BOARD_TASK, name: "paintWithPhotos" }),
  paintCropChoices: workerTask<typeof paintCropChoices>({
    module: new URL("./photos/crop-choices.js", import.meta.url),
    name: "paintCropChoices",
    length: "short",
  }),
  paintRatingChart: workerTask<typeof paintRatingChart>({
    module: new URL("./rating-chart.js", import.meta.url),
    name: "paintRatingChart",
    length: "short",
  }),
};

/** Each try sends all that earlier ones found missing, as the thread may have dropped those again for other pictures. */
async function paintLoadingPhotos(
  spec: PictureSpec,
  ownerId: string,
  { ids, load }: BoardPhotos,
  photoBytes: PhotoBytes = new Map(),
): Promise<Uint8Array> {
  const result = await PAINTER.paintWithPhotos({ ...spec, photoIds: ids, photoBytes }, ownerId);
  if (!("missing" in result)) return result;
  const loaded = await load(result.missing);
  const stillStored = new Map([...ids].filter(([, id]) => loaded.has(id) || !result.missing.includes(id)));
  return paintLoadingPhotos(spec, ownerId, { ids: stillStored, load }, new Map([...photoBytes, ...loaded]));
}

/** The same spec always gives the same bytes. `ownerId` is whose share of the worker pool it uses. */
export async function drawBoard(spec: PictureSpec, ownerId: string, photos?: BoardPhotos): Promise<Picture> {
  const bytes = Buffer.from(
    await (photos?.ids.size ? paintLoadingPhotos(spec, ownerId, photos) : PAINTER.paint(spec, ownerId)),
  );
  return { name: "board.png", bytes, alt: altText(spec.scene, spec.forPanel ?? NO_HIGHLIGHTS) };
}

export async function drawRatingChart(history: readonly ChartPoint[], ownerId: string): Promise<Picture> {
  const bytes = Buffer.from(await PAINTER.paintRatingChart(history, ownerId));
  return { name: "rating.png", bytes, alt: chartAltText(history) };
}

/** Draws numbered crops of a photo, each with the tokens that it would make. `chosen` is the index of the one in use. */
export async function drawCropChoices(crops: readonly Uint8Array[], chosen: number, ownerId: string): Promise<Picture> {
  const bytes = Buffer.from(await PAINTER.paintCropChoices({ crops, chosen }, ownerId));
  const alt = `Numbered crops of your photo, each with its tokens for two sides. Crop ${chosen + 1} of ${crops.length} is in use.`;
  return { name: "crops.jpg", bytes, alt };
}
