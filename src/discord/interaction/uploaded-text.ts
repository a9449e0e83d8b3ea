import { workerTask } from "../../workers/pool.js";
import type { InteractionContext } from "./context.js";
import type { decodeUpload } from "./decoding.js";
import { KILOBYTE, type Upload } from "./downloads.js";

const DECODING = { module: new URL("./decoding.js", import.meta.url), name: "decodeUpload" };
const decodeSmall = workerTask<typeof decodeUpload>({ ...DECODING, length: "short" });
const decodeLarge = workerTask<typeof decodeUpload>({ ...DECODING, length: "long" });

/** Finding the encoding takes about a quarter of a second for each megabyte. */
const MAX_SMALL_BYTES = 64 * KILOBYTE;

/** Downloads an attachment, and decodes it on a worker thread. `advice` says what to upload in place of another format. */
export async function uploadedText(
  context: InteractionContext,
  file: Upload,
  maxBytes: number,
  advice?: string,
): Promise<string> {
  const bytes = await context.download(file, maxBytes);
  const decode = bytes.length > MAX_SMALL_BYTES ? decodeLarge : decodeSmall;
  return decode({ bytes, fileName: file.name, advice }, context.person.discordId);
}
