/** An opaque colour in 15 bits, five for each channel, which is few enough to index an array by. */
export type Shade = number;

/** A colour with red in its lowest byte and opacity in its highest, and already multiplied by that opacity. */
export type Pixel = number;

export const SHADES = 1 << 15;

/** A pixel's red and blue, or shifted by a byte its green and opacity, which can be multiplied two at a time. */
const TWO_CHANNELS = 0x00ff00ff;

/**
 * Returns one channel from 0 to 255, in the middle of the eight values that round to it. Red is channel 0, green 1 and
 * blue 2.
 */
export function channelOf(shade: Shade, channel: number): number {
  return (((shade >> (5 * channel)) & 31) << 3) | 4;
}

/** Reads a colour that is written as "#rrggbb". */
export function parseShade(colour: string): Shade {
  return shadeOf(Buffer.from(colour.slice(1), "hex").readUIntLE(0, 3));
}

/** The pixel's opacity is ignored. */
export function shadeOf(pixel: Pixel): Shade {
  return ((pixel >> 3) & 31) | (((pixel >> 11) & 31) << 5) | (((pixel >> 19) & 31) << 10);
}

export function pixelOf(shade: Shade): Pixel {
  return channelOf(shade, 0) | (channelOf(shade, 1) << 8) | (channelOf(shade, 2) << 16) | (255 << 24);
}

export function isOpaque(pixel: Pixel): boolean {
  return pixel >>> 24 === 255;
}

/** Lays one pixel over another. */
export function over(pixel: Pixel, under: Pixel): Pixel {
  const clearness = 256 - (pixel >>> 24);
  const redAndBlue = (Math.imul(under & TWO_CHANNELS, clearness) >>> 8) & TWO_CHANNELS;
  const greenAndOpacity = Math.imul((under >>> 8) & TWO_CHANNELS, clearness) & ~TWO_CHANNELS;
  return (pixel + redAndBlue + greenAndOpacity) | 0;
}
