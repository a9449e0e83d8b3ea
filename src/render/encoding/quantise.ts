import type { Bitmap } from "./bitmap.js";
import { channelOf, isOpaque, pixelOf, SHADES, type Shade, shadeOf } from "./shade.js";

export interface Quantised {
  readonly palette: readonly Shade[];
  /** For each shade, the index of the palette colour that replaces it. */
  readonly places: Uint8Array;
}

/** A shade that occurs in the picture, with the nearest palette colour so far (`place`) and its distance (`error`). */
interface Tally {
  readonly shade: Shade;
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly weight: number;
  place: number;
  error: number;
}

const UNSERVED = 2 ** 20;
/**
 * The power to which a shade's pixel count is raised. It is below 1, so that a thin line keeps its hue against the many
 * blends of the terrain.
 */
const AREA_BIAS = 0.7;

/**
 * Extends a palette to at most `most` shades, which is 256 at most. `histogram` counts the pixels of each shade. Each
 * choice is the shade with the largest weighted error so far, so the main colours come first, and it is the blends
 * along their edges that merge.
 */
export function quantise(histogram: Int32Array, given: readonly Shade[], most: number): Quantised {
  const census = censusOf(histogram);
  let next: Shade | undefined;
  for (const [place, shade] of given.entries()) next = offer(census, shade, place);
  const palette = [...given];
  while (next !== undefined && palette.length < most) {
    palette.push(next);
    next = offer(census, next, palette.length - 1);
  }
  const places = new Uint8Array(SHADES);
  for (const { shade, place } of census) places[shade] = place;
  return { palette, places };
}

/** Returns the same picture in at most `most` shades. */
export function simplified(bitmap: Bitmap, most: number): Bitmap {
  const { palette: shades, data } = bitmap;
  const histogram = new Int32Array(SHADES);
  // These are plain loops, as `map` and `for…of` take several times as long over a million pixels.
  for (let at = 0; at < data.length; at++) {
    const shade = shades[data[at] ?? 0] ?? 0;
    histogram[shade] = (histogram[shade] ?? 0) + 1;
  }
  // The background stays first, which also keeps the zero that starts each row.
  const { palette, places } = quantise(histogram, shades.slice(0, 1), most);
  const fewer = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at++) fewer[at] = places[shades[data[at] ?? 0] ?? 0] ?? 0;
  return { ...bitmap, palette, data: fewer };
}

/** Reduces the opaque pixels to at most `most` shades, among which are black and white. It changes and returns `pixels`. */
export function posterise(pixels: Int32Array, most: number): Int32Array {
  const histogram = new Int32Array(SHADES);
  // These are plain loops for speed, as in `simplified`.
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    if (isOpaque(pixel)) histogram[shadeOf(pixel)] = (histogram[shadeOf(pixel)] ?? 0) + 1;
  }
  const { palette, places } = quantise(histogram, [0, SHADES - 1], most);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    if (isOpaque(pixel)) pixels[at] = pixelOf(palette[places[shadeOf(pixel)] ?? 0] ?? 0);
  }
  return pixels;
}

function censusOf(histogram: Int32Array): Tally[] {
  const census: Tally[] = [];
  for (let shade = 0; shade < histogram.length; shade++) {
    const pixels = histogram[shade];
    if (!pixels) continue;
    const [red, green, blue] = [channelOf(shade, 0), channelOf(shade, 1), channelOf(shade, 2)];
    census.push({ shade, red, green, blue, weight: Math.round(pixels ** AREA_BIAS), place: 0, error: UNSERVED });
  }
  return census;
}

/**
 * Maps to a new palette colour every shade that is nearest to it. Returns the shade with the largest weighted error,
 * unless all are exact.
 */
function offer(census: readonly Tally[], chosen: Shade, place: number): Shade | undefined {
  const [red, green, blue] = [channelOf(chosen, 0), channelOf(chosen, 1), channelOf(chosen, 2)];
  let worst: Tally | undefined;
  let worstHarm = 0;
  for (const tally of census) {
    const error = distanceOf(tally.red - red, tally.green - green, tally.blue - blue);
    if (error < tally.error) {
      tally.error = error;
      tally.place = place;
    }
    const harm = tally.error * tally.weight;
    if (harm > worstHarm) {
      worst = tally;
      worstHarm = harm;
    }
  }
  return worst?.shade;
}

/** A squared distance from each channel's difference, weighted as the eye is: most for green and least for blue. */
function distanceOf(red: number, green: number, blue: number): number {
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}
