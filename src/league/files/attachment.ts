import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** Discord takes an attachment of up to 10 MB. */
const MOST_PLAIN_BYTES = 10_000_000;

export interface Attachment {
  readonly name: string;
  /** Bytes, if it has been compressed. */
  readonly text: string | Uint8Array;
}

/** Compresses a file that would be too large to attach. */
export async function attachment(name: string, text: string): Promise<Attachment> {
  return Buffer.byteLength(text) > MOST_PLAIN_BYTES
    ? { name: `${name}.gz`, text: await promisify(gzip)(text) }
    : { name, text };
}
