/** How a photo has to be turned to stand upright: the `a`, `b`, `c` and `d` of a canvas transform. */
export type Turn = readonly [a: number, b: number, c: number, d: number];

const UPRIGHT: Turn = [1, 0, 0, 1];
/** By EXIF's number for each orientation. */
const TURNS: Readonly<Record<number, Turn>> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

const ORIENTATION_TAG = 0x0112;
const HEADER_BYTES = 8;
/** An entry is a tag, a type, a count and a value. */
const ENTRY = { bytes: 12, valueAt: 8 };

/**
 * Returns the turn that EXIF data asks for, and rewrites the data to ask for none. The decoder would turn the photo at its
 * full size, which takes three times the memory, and it would not turn a PNG at all.
 */
export function takeTurnFrom(exif: Buffer | undefined): Turn {
  if (!exif || exif.length < HEADER_BYTES) return UPRIGHT;
  const view = new DataView(exif.buffer, exif.byteOffset, exif.length);
  const isLittleEndian = exif.toString("latin1", 0, 2) === "II";
  const directory = view.getUint32(4, isLittleEndian);
  if (directory + 2 > exif.length) return UPRIGHT;
  const end = Math.min(exif.length, directory + 2 + view.getUint16(directory, isLittleEndian) * ENTRY.bytes);
  for (let at = directory + 2; at + ENTRY.bytes <= end; at += ENTRY.bytes) {
    if (view.getUint16(at, isLittleEndian) !== ORIENTATION_TAG) continue;
    const orientation = view.getUint16(at + ENTRY.valueAt, isLittleEndian);
    view.setUint16(at + ENTRY.valueAt, 1, isLittleEndian);
    return TURNS[orientation] ?? UPRIGHT;
  }
  return UPRIGHT;
}
