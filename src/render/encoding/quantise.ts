import { type Bitmap, channelOf, histogramOf, recoloured, type Shade } from "./bitmap.js";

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
 * Chooses a palette of `most` of a bitmap's own shades, which is 256 at most. Each choice is the shade with the largest
 * weighted error so far, so the main colours come first, and it is the blends along their edges that merge.
 */
export function quantise(bitmap: Bitmap, most: number): Quantised {
  const histogram = histogramOf(bitmap);
  const census = censusOf(histogram);
  const palette: Shade[] = [];
  let next = census[0];
  while (next !== undefined && palette.length < most) {
    palette.push(next.shade);
    next = offer(census, next, palette.length - 1);
  }
  const places = new Uint8Array(histogram.length);
  for (const { shade, place } of census) places[shade] = place;
  return { palette, places };
}

/** Returns the same picture in at most `most` shades. */
export function simplified(bitmap: Bitmap, most: number): Bitmap {
  const { palette, places } = quantise(bitmap, most);
  return recoloured(bitmap, (shade) => palette[places[shade] ?? 0] ?? shade);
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
function offer(census: readonly Tally[], chosen: Tally, place: number): Tally | undefined {
  let worst: Tally | undefined;
  let worstHarm = 0;
  for (const tally of census) {
    const error = difference(tally, chosen);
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
  return worst;
}

/** A squared distance, weighted as the eye is: most for green and least for blue. */
function difference(a: Tally, b: Tally): number {
  const red = a.red - b.red;
  const green = a.green - b.green;
  const blue = a.blue - b.blue;
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}
