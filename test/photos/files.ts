import { crc32 } from "node:zlib";
import { createCanvas, loadImage } from "@napi-rs/canvas";

/** Small image files whose right result can be told from four pixels. */

const COLOURS = {
  red: [255, 0, 0],
  green: [0, 255, 0],
  blue: [0, 0, 255],
  yellow: [255, 255, 0],
  grey: [138, 146, 156],
};
const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

/** The quarters of a file that needs no turning, in reading order. The files in `samples/` have them too. */
export const UPRIGHT = ["red", "green", "blue", "yellow"];

export function quarters(format, { width = 120, height = 96, colours = UPRIGHT } = {}): Buffer {
  const ctx = createCanvas(width, height).getContext("2d");
  for (const [index, [x, y]] of CORNERS.entries()) {
    ctx.fillStyle = COLOURS[colours[index]] ? `rgb(${COLOURS[colours[index]]})` : "transparent";
    ctx.fillRect((x * width) / 2, (y * height) / 2, width / 2, height / 2);
  }
  return ctx.canvas.encodeSync(format);
}

/** Names the colours just round the middle of a picture, in reading order. */
export async function quartersIn(bytes: Uint8Array): Promise<string[]> {
  const image = await loadImage(bytes);
  const ctx = createCanvas(image.width, image.height).getContext("2d");
  ctx.drawImage(image, 0, 0);
  return CORNERS.map(([x, y]) => {
    const { data } = ctx.getImageData((0.35 + 0.3 * x) * image.width, (0.35 + 0.3 * y) * image.height, 1, 1);
    const isNear = (colour) => colour.every((channel, index) => Math.abs(channel - data[index]) < 40);
    return Object.keys(COLOURS).find((name) => isNear(COLOURS[name])) ?? `${data}`;
  });
}

/** TIFF data with one entry, and then any further text. */
export function exifWith(orientation: number, { order = "MM", text = "" } = {}): Buffer {
  const hex =
    order === "MM"
      ? `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`
      : `49492a0008000000 0100 1201 0300 01000000 0${orientation}000000 00000000`;
  return Buffer.concat([Buffer.from(hex.replaceAll(" ", ""), "hex"), Buffer.from(text, "latin1")]);
}

function word(value: number, order: "BE" | "LE"): Buffer {
  const bytes = Buffer.alloc(4);
  bytes[`writeUInt32${order}`](value);
  return bytes;
}

function pngChunk(kind: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(kind), data]);
  return Buffer.concat([word(data.length, "BE"), body, word(crc32(body), "BE")]);
}

const PNG_HEADER_END = 33;

export const WITH_EXIF = {
  jpeg(file: Buffer, exif: Buffer): Buffer {
    const header = [word(0xffe10000 + exif.length + 8, "BE"), Buffer.from("Exif\0\0")];
    return Buffer.concat([file.subarray(0, 2), ...header, exif, file.subarray(2)]);
  },
  png: (file: Buffer, exif: Buffer) =>
    Buffer.concat([file.subarray(0, PNG_HEADER_END), pngChunk("eXIf", exif), file.subarray(PNG_HEADER_END)]),
  /** The canvas writes the extended form, whose first byte of flags says that there is EXIF data. */
  webp(file: Buffer, exif: Buffer): Buffer {
    if (file.toString("latin1", 12, 16) !== "VP8X") throw new Error("This WebP is not in the extended form.");
    const whole = Buffer.concat([file, Buffer.from("EXIF"), word(exif.length, "LE"), exif]);
    whole[20] |= 0x08;
    whole.writeUInt32LE(whole.length - 8, 4);
    return whole;
  },
};

/** A small PNG whose header claims another size. */
export function pngClaiming(width: number, height: number): Buffer {
  const file = quarters("png");
  const header = Buffer.concat([word(width, "BE"), word(height, "BE"), file.subarray(24, 29)]);
  return Buffer.concat([file.subarray(0, 8), pngChunk("IHDR", header), file.subarray(PNG_HEADER_END)]);
}

/** The boxes that start an iPhone's photo, as far as its size. */
export function heicHeader(): Buffer {
  const box = (kind: string, ...parts: Buffer[]) => {
    const body = Buffer.concat([Buffer.from(kind), ...parts]);
    return Buffer.concat([word(body.length + 4, "BE"), body]);
  };
  const size = box("ispe", Buffer.alloc(4), word(4032, "BE"), word(3024, "BE"));
  return Buffer.concat([
    box("ftyp", Buffer.from("heic\0\0\0\0mif1heic")),
    box("meta", Buffer.alloc(4), box("iprp", box("ipco", size))),
  ]);
}
