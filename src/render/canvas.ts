import { createCanvas } from "@napi-rs/canvas";
import { type Bitmap, overlaid } from "./encoding/bitmap.js";
import type { CanvasContext } from "./shapes.js";

/** A canvas holds megabytes until the next full garbage collection, so every picture is drawn on this one. */
const CANVAS = createCanvas(1, 1);

/** A context that is used only to measure text. */
export const MEASURING_CONTEXT: CanvasContext = createCanvas(1, 1).getContext("2d");

/**
 * Returns a copy of a bitmap with a drawing on top. `draw` must not itself call `paintOver`, as there is one canvas.
 */
export function paintOver(beneath: Bitmap, draw: (ctx: CanvasContext) => void): Bitmap {
  // Setting a size clears the canvas and resets its context, so no picture leaves a trace in the next.
  if (CANVAS.width !== beneath.width) CANVAS.width = beneath.width;
  CANVAS.height = beneath.height;
  draw(CANVAS.getContext("2d"));
  return overlaid(beneath, CANVAS);
}
