import type { Canvas } from "@napi-rs/canvas";
import { range } from "../../engine/basics/lists.js";
import { type Bitmap, offsetOf } from "./bitmap.js";
import { quantise } from "./quantise.js";
import { scratchMemory } from "./scratch.js";
import { isOpaque, over, pixelOf, SHADES, shadeOf } from "./shade.js";

/** Part of a row of pixels. `to` is the column after its last. */
export interface Span {
  readonly row: number;
  readonly from: number;
  readonly to: number;
}

/** Pixels to lay over a bitmap of the same size. All that are outside the spans are transparent. */
export interface Overlay {
  readonly pixels: Int32Array;
  readonly spans: readonly Span[];
}

/** A run of pixels of one shade is three numbers: its first offset in a bitmap, the one after its last, and the shade. */
const RUN_SIZE = 3;
const HISTOGRAM = new Int32Array(SHADES);
const runMemory = scratchMemory();

export function pixelsOf(canvas: Canvas): Int32Array {
  const bytes = canvas.data();
  return new Int32Array(bytes.buffer, bytes.byteOffset, canvas.width * canvas.height);
}

export function overlayFrom(canvas: Canvas): Overlay {
  const { width, height } = canvas;
  const spans = range(0, height - 1).map((row) => ({ row, from: 0, to: width }));
  return { pixels: pixelsOf(canvas), spans };
}

/**
 * Writes an overlay into a bitmap's data, and returns the bitmap with its palette extended to at most `colours`. Only
 * the pixels that change are looked at, which on a board are a small part of all.
 */
export function overlaid(bitmap: Bitmap, overlay: Overlay, colours: number): Bitmap {
  const runs = blendedRuns(bitmap, overlay);
  const { palette, places } = quantise(histogramOf(runs), bitmap.palette, colours);
  writeRuns(bitmap, runs, places);
  return { ...bitmap, palette };
}

function writeRuns({ data }: Bitmap, runs: Int32Array, places: Uint8Array): void {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  for (let index = 0; index < runs.length; index += RUN_SIZE) {
    let at = runs[index] ?? 0;
    const end = runs[index + 1] ?? 0;
    const place = places[runs[index + 2] ?? 0] ?? 0;
    // Most runs are short, and these loops finish one sooner than a call of `fill` can start.
    if (end - at < 4) {
      while (at < end) data[at++] = place;
      continue;
    }
    const fourPixels = Math.imul(place, 0x01010101);
    for (; at + 8 <= end; at += 8) {
      view.setInt32(at, fourPixels, true);
      view.setInt32(at + 4, fourPixels, true);
    }
    // The last pixels are written by fours too, which may overlap those before.
    view.setInt32(Math.min(at, end - 4), fourPixels, true);
    view.setInt32(end - 4, fourPixels, true);
  }
}

/** Returns the runs that the overlay changes, which last until the next call. */
function blendedRuns(bitmap: Bitmap, { pixels, spans }: Overlay): Int32Array {
  const { width, height, data } = bitmap;
  const beneath = Int32Array.from(bitmap.palette, pixelOf);
  const runs = new Int32Array(runMemory(width * height * RUN_SIZE * Int32Array.BYTES_PER_ELEMENT));
  let count = 0;
  for (const { row, from, to } of spans) {
    const end = row * width + to;
    const toOffset = offsetOf(bitmap, 0, row) - row * width;
    for (let at = row * width + from; at < end; ) {
      let start = at + toOffset;
      const pixel = pixels[at++] ?? 0;
      while (at < end && pixels[at] === pixel) at++;
      if (pixel === 0) continue;
      // A translucent run is split wherever what is beneath it changes.
      for (const runEnd = at + toOffset; start < runEnd; ) {
        const under = data[start] ?? 0;
        runs[count++] = start;
        if (isOpaque(pixel)) start = runEnd;
        else while (start < runEnd && data[start] === under) start++;
        runs[count++] = start;
        runs[count++] = shadeOf(over(pixel, beneath[under] ?? 0));
      }
    }
  }
  return runs.subarray(0, count);
}

/** Counts the pixels of each shade. The counts last until the next call. */
function histogramOf(runs: Int32Array): Int32Array {
  HISTOGRAM.fill(0);
  for (let index = 0; index < runs.length; index += RUN_SIZE) {
    const shade = runs[index + 2] ?? 0;
    HISTOGRAM[shade] = (HISTOGRAM[shade] ?? 0) + (runs[index + 1] ?? 0) - (runs[index] ?? 0);
  }
  return HISTOGRAM;
}
