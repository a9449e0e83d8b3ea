import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "@napi-rs/canvas";
import { PALETTE } from "../palette.js";
import { type Bitmap, channelOf, overlaid, scanlines, solidBitmap } from "./bitmap.js";
import { quantise } from "./quantise.js";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const BITS_PER_PIXEL = 8;
const INDEXED_COLOUR = 3;
const TARGET_BYTES = 150_000;

interface Compression {
  readonly colours: number;
  /** zlib's compression level, from 1 to 9. */
  readonly level: number;
}

const QUICK: Compression = { colours: 128, level: 3 };
/**
 * This is several times slower than `QUICK`, and a little rougher at the edges, for about three quarters of the bytes.
 */
const TIGHT: Compression = { colours: 64, level: 7 };

/** Encodes a canvas as a PNG. Transparent pixels take the colour of the page. */
export function encodeCanvas(canvas: Canvas): Buffer {
  return encodeBitmap(overlaid(solidBitmap(canvas.width, canvas.height, PALETTE.page), canvas));
}

/**
 * Encodes a PNG with a palette. At a byte a pixel, that takes a fraction of the time of any of the canvas's own
 * encoders.
 */
export function encodeBitmap(bitmap: Bitmap): Buffer {
  const quick = encode(bitmap, QUICK);
  return quick.length < TARGET_BYTES ? quick : encode(bitmap, TIGHT);
}

function encode(bitmap: Bitmap, { colours, level }: Compression): Buffer {
  const { palette, places } = quantise(bitmap, colours);
  const channels = palette.flatMap((shade) => [0, 1, 2].map((channel) => channelOf(shade, channel)));
  const format = Buffer.from([BITS_PER_PIXEL, INDEXED_COLOUR, 0, 0, 0]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([word(bitmap.width), word(bitmap.height), format])),
    chunk("PLTE", Buffer.from(channels)),
    chunk("IDAT", deflateSync(scanlines(bitmap, places), { level })),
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
