import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { CanvasContext } from "./shapes.js";

/** A canvas holds megabytes until the next full garbage collection, so everything is drawn on this one. */
const CANVAS = createCanvas(1, 1);

/** Returns the canvas with a new drawing, which lasts until the next. `draw` must not itself start another. */
export function drawnCanvas(width: number, height: number, draw: (ctx: CanvasContext) => void): Canvas {
  // Setting a size clears the canvas and resets its context, so no drawing leaves a trace in the next.
  if (CANVAS.width !== width) CANVAS.width = width;
  CANVAS.height = height;
  draw(CANVAS.getContext("2d"));
  return CANVAS;
}
