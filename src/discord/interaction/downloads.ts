import { DefaultRestOptions } from "discord.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { quoted } from "../../engine/text/words.js";

/** A file that somebody attached to a command, as Discord describes it. */
export interface Upload {
  readonly name: string;
  readonly size: number;
  readonly url: string;
}

/** `advice` says what to do about a file that is too large. */
export type Download = (upload: Upload, maxBytes: number, advice?: string) => Promise<Uint8Array>;

interface DownloadOptions {
  /** The API URL of a stand-in, which serves its own attachments. */
  readonly apiUrl?: string;
  readonly fetch?: typeof fetch;
  /** The time allowed for the whole download. */
  readonly timeoutMs?: number;
}

export const KILOBYTE = 1024;
export const MEGABYTE = 1024 * KILOBYTE;

const DISCORD_ORIGINS = [DefaultRestOptions.cdn, DefaultRestOptions.mediaProxy];
const ATTACHMENT_PATH = /^\/(?:ephemeral-)?attachments\//;

/** The size is rounded up, so that a file over a limit never seems to be within it. */
function formatSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / KILOBYTE)} KB` : `${Math.ceil((10 * bytes) / MEGABYTE) / 10} MB`;
}

function isAttachment(address: string, origins: readonly string[]): boolean {
  if (!URL.canParse(address)) return false;
  const { origin, pathname, username, password } = new URL(address);
  return origins.includes(origin) && ATTACHMENT_PATH.test(pathname) && username + password === "";
}

/** Reads a response's body. As soon as it passes `maxBytes`, this stops and returns nothing. */
async function bytesWithin({ body }: Response, maxBytes: number): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * Returns a function that fetches Discord's attachments and nothing else. It follows no redirect, and does not trust
 * the size that it was told.
 */
export function downloader({ apiUrl, fetch: get = fetch, timeoutMs = 10_000 }: DownloadOptions): Download {
  const origins = apiUrl ? [...DISCORD_ORIGINS, new URL(apiUrl).origin] : DISCORD_ORIGINS;

  return async ({ name, size, url }, maxBytes, advice = "Check that it is the right file.") => {
    const file = quoted(name);
    const limit = formatSize(maxBytes);
    if (size > maxBytes) throw new Refusal(`${file} is ${formatSize(size)}, and the limit is ${limit}. ${advice}`);
    if (!isAttachment(url, origins))
      throw new Refusal(`${file} is not on Discord's attachment servers, so I won't fetch it. Attach it again.`);

    const signal = AbortSignal.timeout(timeoutMs);
    function failed(): never {
      const why = signal.aborted ? "it took too long" : "the connection failed";
      throw new Refusal(`I couldn't download ${file}: ${why}. Please try again.`);
    }
    const response = await get(url, { redirect: "manual", signal }).catch(failed);
    if (!response.ok) {
      await response.body?.cancel().catch(failed);
      throw new Refusal(`I couldn't download ${file}: Discord answered ${response.status}. Attach it again.`);
    }
    const bytes = await bytesWithin(response, maxBytes).catch(failed);
    if (!bytes) throw new Refusal(`${file} is over the limit of ${limit}. ${advice}`);
    return bytes;
  };
}
