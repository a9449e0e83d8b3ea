import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "@napi-rs/canvas";
import { PALETTE } from "../palette.js";
import { type Bitmap, solidBitmap } from "./bitmap.js";
import { overlaid, overlayFrom } from "./overlay.js";
import { simplified } from "./quantise.js";
import { channelOf } from "./shade.js";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const BITS_PER_PIXEL = 8;
const INDEXED_COLOUR = 3;
const TARGET_BYTES = 150_000;

/** The size of a picture's palette. More colours would hardly show, and would compress worse. */
export const COLOURS = 144;
/** zlib's compression level, from 1 to 9. */
const QUICK_LEVEL = 3;
/** This is several times slower, and a little rougher at the edges, for about three quarters of the bytes. */
const TIGHT = { colours: 64, level: 7 };

/** Encodes a canvas as a PNG. Transparent pixels take the colour of the page. */
export function encodeCanvas(canvas: Canvas): Buffer {
  return encodeBitmap(overlaid(solidBitmap(canvas.width, canvas.height, PALETTE.page), overlayFrom(canvas), COLOURS));
}

/**
 * Encodes a PNG with a palette. At a byte a pixel, that takes a fraction of the time of any of the canvas's own
 * encoders.
 */
export function encodeBitmap(bitmap: Bitmap): Buffer {
  const quick = encode(bitmap, QUICK_LEVEL);
  return quick.length < TARGET_BYTES ? quick : encode(simplified(bitmap, TIGHT.colours), TIGHT.level);
}

function encode(bitmap: Bitmap, level: number): Buffer {
  const channels = bitmap.palette.flatMap((shade) => [0, 1, 2].map((channel) => channelOf(shade, channel)));
  const format = Buffer.from([BITS_PER_PIXEL, INDEXED_COLOUR, 0, 0, 0]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([word(bitmap.width), word(bitmap.height), format])),
    chunk("PLTE", Buffer.from(channels)),
    chunk("IDAT", deflateSync(bitmap.data, { level })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type, "latin1"), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
