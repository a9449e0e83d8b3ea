import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { sum } from "../engine/basics/lists.js";

/** A part of a photo, in its pixels. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The photo is judged at this many pixels each way, at which grain and the weave of a cloth have gone. */
const GRID = 96;
/** Neighbours that differ by less, over the three channels, are taken for shading. */
const LEAST_CONTRAST = 24;
/** The share of the detail that may lie beyond each side of the subject. */
const STRAY_DETAIL = 0.03;

/** Returns the stretch that holds nearly all of the detail, as shares of the whole length. */
function stretchOf(detail: readonly number[]): { readonly from: number; readonly length: number } {
  const stray = sum(detail) * STRAY_DETAIL;
  const quietAtStartOf = (amounts: readonly number[]): number => {
    let passed = 0;
    const first = amounts.findIndex((amount) => {
      passed += amount;
      return passed > stray;
    });
    return Math.max(0, first) / GRID;
  };
  const from = quietAtStartOf(detail);
  return { from, length: 1 - from - quietAtStartOf(detail.toReversed()) };
}

/** Guesses where the model is. It has more edges than the desk or wall behind it, and is usually near the middle. */
export function subjectOf(photo: Canvas): Region {
  const ctx = createCanvas(GRID, GRID).getContext("2d");
  ctx.imageSmoothingQuality = "medium";
  ctx.drawImage(photo, 0, 0, GRID, GRID);
  const { data } = ctx.getImageData(0, 0, GRID, GRID);
  const contrast = (one: number, other: number): number =>
    sum([0, 1, 2].map((channel) => Math.abs((data[4 * one + channel] ?? 0) - (data[4 * other + channel] ?? 0))));
  const centrality = (place: number): number => Math.sin((Math.PI * (place + 0.5)) / GRID);

  const [columns, rows] = [new Array<number>(GRID).fill(0), new Array<number>(GRID).fill(0)];
  for (let y = 1; y < GRID; y++) {
    for (let x = 1; x < GRID; x++) {
      const at = y * GRID + x;
      // The lesser of the two ignores a level or upright line, such as the edge of a desk or a shelf.
      const corner = Math.min(contrast(at, at - 1), contrast(at, at - GRID));
      // Squaring lets the few sharp edges of a model outweigh the many soft ones behind it.
      const detail = Math.max(0, corner - LEAST_CONTRAST) ** 2 * centrality(x) * centrality(y);
      columns[x] = (columns[x] ?? 0) + detail;
      rows[y] = (rows[y] ?? 0) + detail;
    }
  }
  const [across, down] = [stretchOf(columns), stretchOf(rows)];
  return {
    left: across.from * photo.width,
    top: down.from * photo.height,
    width: across.length * photo.width,
    height: down.length * photo.height,
  };
}
