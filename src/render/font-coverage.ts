const TABLE_RECORD_BYTES = 16;
const ENCODING_RECORD_BYTES = 8;
const GROUP_BYTES = 12;
const FULL_UNICODE_FORMAT = 12;

/**
 * The code points that a TrueType font has glyphs for, read from its `cmap` table. The canvas cannot tell us: it
 * borrows a missing glyph from whatever fonts the host has, or draws a box.
 */
export function coverageOf(font: Buffer): ReadonlySet<number> {
  const map = findUnicodeMap(font);
  const covered = new Set<number>();
  for (const group of offsets(map + 16, font.readUInt32BE(map + 12), GROUP_BYTES)) {
    const last = font.readUInt32BE(group + 4);
    for (let code = font.readUInt32BE(group); code <= last; code++) covered.add(code);
  }
  return covered;
}

function findUnicodeMap(font: Buffer): number {
  const tables = offsets(12, font.readUInt16BE(4), TABLE_RECORD_BYTES);
  const record = tables.find((table) => font.toString("latin1", table, table + 4) === "cmap");
  if (record === undefined) throw new Error("The font has no cmap table.");

  const cmap = font.readUInt32BE(record + 8);
  const map = offsets(cmap + 4, font.readUInt16BE(cmap + 2), ENCODING_RECORD_BYTES)
    .map((encoding) => cmap + font.readUInt32BE(encoding + 4))
    .find((start) => font.readUInt16BE(start) === FULL_UNICODE_FORMAT);
  if (map === undefined) throw new Error("The font has no full Unicode character map.");
  return map;
}

function offsets(first: number, count: number, stride: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index * stride);
}
