import { createHash } from "node:crypto";
import { closeSync, openSync, readSync, writeSync } from "node:fs";
import { withFile } from "../sqlite/file.js";

/**
 * A backup's checksum is the SHA-256 of the whole file, taken with the checksum's own digits as zero bytes. It is kept,
 * after a label, in the middle of a free page. The header's two change counters also mark the file as having one, so
 * damage to any one place can't pass it off as a backup without.
 *
 * SQLite and version 0.1.0 read such a file as any other, and a copy made by VACUUM has neither checksum nor marks.
 * The header's layout is at https://www.sqlite.org/fileformat.html#the_database_header
 */

const HEADER_BYTES = 100;
const PAGE_SIZE_AT = 16;
const FIRST_FREE_PAGE_AT = 32;
const COUNTERS_AT = [24, 92];
/** The bytes of "SORT". A new file's counters start from 1, and every write adds 1, so the mark outlasts an edit. */
const COUNTER_MARK = 0x534f5254;
const LABEL = "Sortie backup SHA-256: ";
const DIGITS = 64;
const CHUNK_BYTES = 2 ** 20;

function withDescriptor<T>(path: string, flags: "r" | "r+", work: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Whatever lies past the end of the file reads as zeros. */
function bytesAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  readSync(descriptor, bytes, 0, length, position);
  return bytes;
}

function labelPosition(header: Buffer): number {
  const stated = header.readUInt16BE(PAGE_SIZE_AT);
  const pageSize = stated === 1 ? 65_536 : stated;
  return Math.max(0, header.readUInt32BE(FIRST_FREE_PAGE_AT) - 1) * pageSize + Math.floor(pageSize / 2);
}

function checksumOf(descriptor: number, digitsAt: number): string {
  const hash = createHash("sha256");
  const buffer = Buffer.alloc(CHUNK_BYTES);
  for (let position = 0; ; ) {
    const chunk = buffer.subarray(0, readSync(descriptor, buffer, 0, CHUNK_BYTES, position));
    if (chunk.length === 0) return hash.digest("hex");
    const within = (at: number): number => Math.min(chunk.length, Math.max(0, at - position));
    hash.update(chunk.fill(0, within(digitsAt), within(digitsAt + DIGITS)));
    position += chunk.length;
  }
}

/** Adds the checksum to a new copy. Nothing may write to the file afterwards. */
export async function addChecksum(path: string): Promise<void> {
  await withFile(path, (file) => file.exec("CREATE TABLE spare_page (unused); DROP TABLE spare_page"));
  withDescriptor(path, "r+", (descriptor) => {
    const header = bytesAt(descriptor, 0, HEADER_BYTES);
    for (const position of COUNTERS_AT) header.writeUInt32BE(COUNTER_MARK, position);
    writeSync(descriptor, header, 0, HEADER_BYTES, 0);
    const labelAt = labelPosition(header);
    writeSync(descriptor, LABEL, labelAt);
    writeSync(descriptor, checksumOf(descriptor, labelAt + LABEL.length), labelAt + LABEL.length);
  });
}

export function verifyChecksum(path: string): "right" | "wrong" | "absent" {
  return withDescriptor(path, "r", (descriptor) => {
    const header = bytesAt(descriptor, 0, HEADER_BYTES);
    const labelAt = labelPosition(header);
    const stated = bytesAt(descriptor, labelAt, LABEL.length + DIGITS).toString("latin1");
    if (stated.startsWith(LABEL))
      return stated === LABEL + checksumOf(descriptor, labelAt + LABEL.length) ? "right" : "wrong";
    return COUNTERS_AT.some((position) => header.readUInt32BE(position) >= COUNTER_MARK) ? "wrong" : "absent";
  });
}
