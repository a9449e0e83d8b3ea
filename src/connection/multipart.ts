import { randomUUID } from "node:crypto";

export interface EncodedForm {
  readonly bytes: Buffer;
  readonly contentType: string;
}

/** Escapes a field's or a file's name as the HTML standard does for a form. */
function quoted(name: string): string {
  return `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
}

async function partOf(name: string, value: string | File): Promise<Buffer[]> {
  const disposition = `Content-Disposition: form-data; name=${quoted(name)}`;
  if (typeof value === "string") return [Buffer.from(`${disposition}\r\n\r\n${value}`)];
  const type = value.type || "application/octet-stream";
  const head = `${disposition}; filename=${quoted(value.name)}\r\nContent-Type: ${type}\r\n\r\n`;
  return [Buffer.from(head), Buffer.from(await value.arrayBuffer())];
}

/**
 * Encodes a form as one buffer, which is sent in one write. The HTTP client would pass each part through web streams,
 * which takes longer than compressing a board's picture.
 */
export async function encodeForm(form: FormData): Promise<EncodedForm> {
  const boundary = `sortie-${randomUUID()}`;
  const pieces: Buffer[] = [];
  for (const [name, value] of form)
    pieces.push(Buffer.from(`--${boundary}\r\n`), ...(await partOf(name, value)), Buffer.from("\r\n"));
  pieces.push(Buffer.from(`--${boundary}--\r\n`));
  return { bytes: Buffer.concat(pieces), contentType: `multipart/form-data; boundary=${boundary}` };
}
