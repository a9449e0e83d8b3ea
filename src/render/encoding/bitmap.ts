import { scratchMemory } from "./scratch.js";
import { parseShade, type Shade } from "./shade.js";

export interface PixelSize {
  readonly width: number;
  readonly height: number;
}

/** An opaque picture, laid out as a PNG with a palette is, so that it can be compressed as it stands. */
export interface Bitmap extends PixelSize {
  /** The first shade is the background's. */
  readonly palette: readonly Shade[];
  /** Each row is a zero, which means no filter, and then each pixel's index in the palette. */
  readonly data: Uint8Array;
}

/** From one pixel up to, but not including, another. */
export type PixelRange = readonly [from: number, to: number];

/** Some columns and rows of a bitmap, with the gaps between them closed. Each list is in order, with no overlaps. */
export interface Excerpt extends PixelSize {
  readonly bitmap: Bitmap;
  readonly columns: readonly PixelRange[];
  readonly rows: readonly PixelRange[];
}

const pageMemory = scratchMemory();

/** Returns the index of a pixel in a bitmap's data. */
export function offsetOf({ width }: PixelSize, x: number, y: number): number {
  return y * (width + 1) + 1 + x;
}

function bytesIn({ width, height }: PixelSize): number {
  return (width + 1) * height;
}

/** A bitmap of one colour, which is written as "#rrggbb". */
export function solidBitmap(width: number, height: number, colour: string): Bitmap {
  return { width, height, palette: [parseShade(colour)], data: new Uint8Array(bytesIn({ width, height })) };
}

export function excerpt(bitmap: Bitmap, columns: readonly PixelRange[], rows: readonly PixelRange[]): Excerpt {
  const totalOf = (ranges: readonly PixelRange[]): number => ranges.reduce((sum, [from, to]) => sum + to - from, 0);
  return { bitmap, columns, rows, width: totalOf(columns), height: totalOf(rows) };
}

/** Returns a page of background, with an excerpt's corner at `left` and `top`. The page lasts until the next call. */
export function pageWith({ bitmap, columns, rows }: Excerpt, size: PixelSize, left: number, top: number): Bitmap {
  const data = new Uint8Array(pageMemory(bytesIn(size)), 0, bytesIn(size)).fill(0);
  let x = left;
  for (const [from, to] of columns) {
    let y = top;
    for (const [first, end] of rows) {
      for (let row = first; row < end; row++) {
        const start = offsetOf(bitmap, from, row);
        data.set(bitmap.data.subarray(start, start + to - from), offsetOf(size, x, y++));
      }
    }
    x += to - from;
  }
  return { ...size, palette: bitmap.palette, data };
}
