import type { Canvas } from "@napi-rs/canvas";

/** At this quality the encoder is lossless, which for flat colours is also its fastest setting. */
const LOSSLESS = 100;
/** Smooth edges bring thousands of near-identical shades. Merging them is barely visible and saves a third of the bytes. */
const HIGH_BITS = 0xf8f8f8f8;
const MID_STEP_AND_OPAQUE = 0xff040404;

/** Compresses off the main thread. The canvas is made opaque and its colours are rounded, in place. */
export function encodeWebp(canvas: Canvas): Promise<Buffer> {
  const pen = canvas.getContext("2d");
  const image = pen.getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Int32Array(image.data.buffer, image.data.byteOffset, canvas.width * canvas.height);
  for (let index = 0; index < pixels.length; index++) {
    pixels[index] = ((pixels[index] ?? 0) & HIGH_BITS) | MID_STEP_AND_OPAQUE;
  }
  pen.putImageData(image, 0, 0);
  return canvas.encode("webp", LOSSLESS);
}
