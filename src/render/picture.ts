import { NO_HIGHLIGHTS } from "../engine/core/scene.js";
import { workerTask } from "../workers/pool.js";
import { altText, chartAltText } from "./alt-text.js";
import type { PictureSpec, paint } from "./painting.js";
import type { ChartPoint, paintRatingChart } from "./rating-chart.js";

export interface Picture {
  /** A file name for the attachment. */
  readonly name: string;
  readonly bytes: Buffer;
  /** Alt text of at most 1024 characters. */
  readonly alt: string;
}

/** The painting tasks. They run in the worker pool, so only a worker thread loads the canvas and the fonts. */
export const PAINTER = {
  paint: workerTask<typeof paint>({
    module: new URL("./painting.js", import.meta.url),
    name: "paint",
    constantAt: ["scene", "ground"],
    length: "short",
  }),
  paintRatingChart: workerTask<typeof paintRatingChart>({
    module: new URL("./rating-chart.js", import.meta.url),
    name: "paintRatingChart",
    length: "short",
  }),
};

/** The same spec always gives the same bytes. `ownerId` is whose share of the worker pool it uses. */
export async function drawBoard(spec: PictureSpec, ownerId: string): Promise<Picture> {
  const bytes = Buffer.from(await PAINTER.paint(spec, ownerId));
  return { name: "board.png", bytes, alt: altText(spec.scene, spec.forPanel ?? NO_HIGHLIGHTS) };
}

export async function drawRatingChart(history: readonly ChartPoint[], ownerId: string): Promise<Picture> {
  const bytes = Buffer.from(await PAINTER.paintRatingChart(history, ownerId));
  return { name: "rating.png", bytes, alt: chartAltText(history) };
}
