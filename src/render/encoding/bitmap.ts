import type { Canvas } from "@napi-rs/canvas";

/** An opaque colour in 15 bits, five for each channel, which is few enough to index an array by. */
export type Shade = number;
/** Pixels of one shade, side by side in one row, packed into a number. */
type Run = number;

/**
 * An opaque picture, run-length encoded row by row. Ours are mostly flat colour, so they have far fewer runs than
 * pixels.
 */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly runs: Int32Array;
}

const SHADE_BITS = 15;
const SHADES = 1 << SHADE_BITS;

function runOf(shade: Shade, length: number): Run {
  return (length << SHADE_BITS) | shade;
}

function shadeIn(run: Run): Shade {
  return run & (SHADES - 1);
}

function lengthOf(run: Run): number {
  return run >> SHADE_BITS;
}

/**
 * Returns one channel from 0 to 255, in the middle of the eight values that round to it. Red is channel 0, green 1 and
 * blue 2.
 */
export function channelOf(shade: Shade, channel: number): number {
  return (((shade >> (5 * channel)) & 31) << 3) | 4;
}

function shadeOf(red: number, green: number, blue: number): Shade {
  return (red >> 3) | ((green >> 3) << 5) | ((blue >> 3) << 10);
}

/** A bitmap of one colour, which is written as "#rrggbb". */
export function solidBitmap(width: number, height: number, colour: string): Bitmap {
  const [red = 0, green = 0, blue = 0] = Buffer.from(colour.slice(1), "hex");
  return { width, height, runs: new Int32Array(height).fill(runOf(shadeOf(red, green, blue), width)) };
}

/** Joins bitmaps of one width, from top to bottom. */
export function stacked(...parts: readonly [Bitmap, ...Bitmap[]]): Bitmap {
  const runs = new Int32Array(parts.reduce((sum, part) => sum + part.runs.length, 0));
  let count = 0;
  for (const part of parts) {
    runs.set(part.runs, count);
    count += part.runs.length;
  }
  return { width: parts[0].width, height: parts.reduce((sum, part) => sum + part.height, 0), runs };
}

/** Joins bitmaps of one height, from left to right. Any may have no width. */
export function sideBySide(...parts: readonly [Bitmap, ...Bitmap[]]): Bitmap {
  const { height } = parts[0];
  const runs = new Int32Array(parts.reduce((sum, part) => sum + part.runs.length, 0));
  const read = parts.map(() => 0);
  let count = 0;
  for (let y = 0; y < height; y++) {
    for (const [place, part] of parts.entries()) {
      let index = read[place] ?? 0;
      for (let x = 0; x < part.width; index++) {
        const run = part.runs[index] ?? 0;
        runs[count++] = run;
        x += lengthOf(run);
      }
      read[place] = index;
    }
  }
  return { width: parts.reduce((sum, part) => sum + part.width, 0), height, runs: runs.subarray(0, count) };
}

/** From one pixel up to, but not including, another. */
export type PixelRange = readonly [from: number, to: number];

/** Keeps only these columns and rows of a bitmap, and closes the gaps. Each list is in order, with no overlaps. */
export function excerpt(bitmap: Bitmap, columns: readonly PixelRange[], rows: readonly PixelRange[]): Bitmap {
  const lengthBefore = (ranges: readonly PixelRange[], end: number): number =>
    ranges.reduce((sum, [from, to]) => sum + Math.max(0, Math.min(to, end) - from), 0);
  const keptBefore = Int32Array.from({ length: bitmap.width + 1 }, (_, x) => lengthBefore(columns, x));
  const runs = new Int32Array(bitmap.runs.length);
  let count = 0;
  let index = 0;
  for (let y = 0; y < bitmap.height; y++) {
    const isKept = rows.some(([from, to]) => y >= from && y < to);
    for (let x = 0; x < bitmap.width; index++) {
      const run = bitmap.runs[index] ?? 0;
      const end = x + lengthOf(run);
      const length = isKept ? (keptBefore[end] ?? 0) - (keptBefore[x] ?? 0) : 0;
      if (length > 0) runs[count++] = runOf(shadeIn(run), length);
      x = end;
    }
  }
  return {
    width: lengthBefore(columns, bitmap.width),
    height: lengthBefore(rows, bitmap.height),
    runs: runs.subarray(0, count),
  };
}

/** Lays a canvas over a bitmap of the same size, which shows wherever the canvas is transparent. */
export function overlaid(beneath: Bitmap, canvas: Canvas): Bitmap {
  const bytes = canvas.data();
  const pixels = new Int32Array(bytes.buffer, bytes.byteOffset, beneath.width * beneath.height);
  return { ...beneath, runs: pixels.slice(0, flatten(pixels, beneath.runs)) };
}

/**
 * Turns pixels into runs in place, and returns their count. Runs never outnumber pixels, so none overwrites one still
 * unread.
 */
function flatten(pixels: Int32Array, beneath: Int32Array): number {
  let count = 0;
  let at = 0;
  for (let index = 0; index < beneath.length; index++) {
    const under = beneath[index] ?? 0;
    const end = at + lengthOf(under);
    while (at < end) {
      const start = at++;
      const pixel = pixels[start] ?? 0;
      while (at < end && pixels[at] === pixel) at++;
      pixels[count++] = runOf(blend(pixel, shadeIn(under)), at - start);
    }
  }
  return count;
}

/** `pixel` has red in its lowest byte and opacity in its highest, and is already multiplied by that opacity. */
function blend(pixel: number, under: Shade): Shade {
  if (pixel === 0) return under;
  const clearness = 255 - (pixel >>> 24);
  return shadeOf(
    (pixel & 255) + ((channelOf(under, 0) * clearness) >> 8),
    ((pixel >> 8) & 255) + ((channelOf(under, 1) * clearness) >> 8),
    ((pixel >> 16) & 255) + ((channelOf(under, 2) * clearness) >> 8),
  );
}

/** Counts the pixels of each shade. */
export function histogramOf({ runs }: Bitmap): Int32Array {
  const counts = new Int32Array(SHADES);
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index] ?? 0;
    counts[shadeIn(run)] = (counts[shadeIn(run)] ?? 0) + lengthOf(run);
  }
  return counts;
}

export function recoloured(bitmap: Bitmap, change: (shade: Shade) => Shade): Bitmap {
  return { ...bitmap, runs: bitmap.runs.map((run) => runOf(change(shadeIn(run)), lengthOf(run))) };
}

/**
 * Returns a PNG's rows, with each pixel as the palette index that `places` gives for its shade. Each row starts with a
 * zero, which means no filter.
 */
export function scanlines({ width, height, runs }: Bitmap, places: Uint8Array): Uint8Array {
  const length = (width + 1) * height;
  const view = new DataView(new ArrayBuffer(length + 8));
  let at = 0;
  let rowEnd = 0;
  for (let index = 0; index < runs.length; index++) {
    if (at === rowEnd) {
      view.setUint8(at++, 0);
      rowEnd = at + width;
    }
    const run = runs[index] ?? 0;
    const fourPixels = Math.imul(places[shadeIn(run)] ?? 0, 0x01010101);
    const end = at + lengthOf(run);
    // Eight pixels at a time is quicker than stopping exactly, and the next run writes over the excess.
    for (; at < end; at += 8) {
      view.setInt32(at, fourPixels, true);
      view.setInt32(at + 4, fourPixels, true);
    }
    at = end;
  }
  return new Uint8Array(view.buffer, 0, length);
}
