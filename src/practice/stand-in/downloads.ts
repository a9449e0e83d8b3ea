import type { Attachment } from "./model.js";

export function isPicture({ contentType = "" }: Attachment): boolean {
  return /^image\/(a?png|jpeg|webp|gif)$/.test(contentType);
}

/** Anything but a picture is sent as plain bytes, so that an uploaded page or script never runs on this origin. */
export function download(attachment: Attachment | undefined): Response {
  if (!attachment) return new Response("No such file.", { status: 404 });
  const headers = new Headers({ "cache-control": "private, max-age=86400, immutable" });
  if (attachment.contentType && isPicture(attachment)) {
    headers.set("content-type", attachment.contentType);
  } else {
    headers.set("content-type", "application/octet-stream");
    headers.set("content-disposition", "attachment");
  }
  return new Response(Buffer.from(attachment.bytes), { headers });
}
