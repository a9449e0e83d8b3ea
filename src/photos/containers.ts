/** Walks the parts of an image file without decoding any pixels. The decoder would draw half a file without complaint. */

export interface Container {
  /** The file reaches the end of its image. Phones often add more after that, such as a video. */
  readonly isWhole: boolean;
  /** The part of the file that is its EXIF data, if it has any. */
  readonly exif?: Buffer;
}

const JPEG = { marker: 0xff, exif: 0xe1, startOfScan: 0xda, endOfImage: Buffer.from([0xff, 0xd9]) };
const EXIF_PREFIX = "Exif\0\0";

function hasExifPrefix(data: Buffer): boolean {
  return data.toString("latin1", 0, EXIF_PREFIX.length) === EXIF_PREFIX;
}

function withoutExifPrefix(data: Buffer): Buffer {
  return hasExifPrefix(data) ? data.subarray(EXIF_PREFIX.length) : data;
}

/** A segment is a marker, its kind, and a length that counts itself. A thumbnail in one has an end of its own. */
function walkJpeg(file: Buffer): Container {
  let exif: Buffer | undefined;
  for (let at = 2; at + 4 <= file.length; ) {
    const kind = file[at + 1];
    if (file[at] !== JPEG.marker || kind === JPEG.marker) {
      at++;
      continue;
    }
    const end = at + 2 + file.readUInt16BE(at + 2);
    if (kind === JPEG.startOfScan) return { isWhole: file.includes(JPEG.endOfImage, end), exif };
    const data = file.subarray(at + 4, end);
    if (kind === JPEG.exif && hasExifPrefix(data)) exif ??= withoutExifPrefix(data);
    at = end;
  }
  return { isWhole: false };
}

/** A chunk is its length, its kind, its data and a checksum. */
function walkPng(file: Buffer): Container {
  let exif: Buffer | undefined;
  for (let at = 8; at + 12 <= file.length; ) {
    const end = at + 8 + file.readUInt32BE(at);
    const kind = file.toString("latin1", at + 4, at + 8);
    if (kind === "IEND") return { isWhole: true, exif };
    if (kind === "eXIf") exif ??= withoutExifPrefix(file.subarray(at + 8, end));
    at = end + 4;
  }
  return { isWhole: false };
}

/** The file starts with its length. A chunk is its kind, its length and its data, padded to an even length. */
function walkWebp(file: Buffer): Container {
  const isWhole = file.readUInt32LE(4) + 8 <= file.length;
  for (let at = 12; at + 8 <= file.length; ) {
    const end = at + 8 + file.readUInt32LE(at + 4);
    if (file.toString("latin1", at, at + 4) === "EXIF")
      return { isWhole, exif: withoutExifPrefix(file.subarray(at + 8, end)) };
    at = end + (end % 2);
  }
  return { isWhole };
}

/** The formats that are accepted, by image-meta's names for them. */
export const CONTAINERS: Readonly<Record<string, (file: Buffer) => Container>> = {
  jpg: walkJpeg,
  png: walkPng,
  webp: walkWebp,
};
