import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** Discord takes an attachment of up to 10 MB. */
const MOST_PLAIN_BYTES = 10_000_000;

export interface ExportedFile {
  readonly name: string;
  /** The contents are bytes, which take less memory than a string and lie outside a thread's heap. */
  readonly text: Uint8Array;
}

/** Compresses a file that would be too large to attach. */
export async function toExportedFile(name: string, bytes: Uint8Array): Promise<ExportedFile> {
  return bytes.length > MOST_PLAIN_BYTES
    ? { name: `${name}.gz`, text: await promisify(gzip)(bytes) }
    : { name, text: bytes };
}
