import { basename } from "node:path/posix";
import { type APIMessageTopLevelComponent, type APIUnfurledMediaItem, ComponentType, MessageFlags } from "discord.js";
import { z } from "zod";
import type { Picture } from "../../render/picture.js";
import { textPart } from "./components.js";
import type { MessagePage } from "./post.js";

/** Every post and reply is sent as Components V2, since an edit cannot take that flag off again. */

interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export function uploadsOf({ picture, file }: MessagePage): Upload[] {
  return [
    ...(picture ? [{ name: picture.name, data: picture.bytes }] : []),
    ...(file ? [{ name: file.name, data: Buffer.from(file.text) }] : []),
  ];
}

function textParts(markdown = ""): APIMessageTopLevelComponent[] {
  return markdown.trim() === "" ? [] : [textPart(markdown.trim())];
}

/** A page to lay out. Its picture needs no bytes, as it may already be on the message. */
type Layout = Omit<MessagePage, "picture"> & { readonly picture?: Omit<Picture, "bytes"> };

export function componentsOf({ content, picture, caption, file, rows }: Layout): APIMessageTopLevelComponent[] {
  const components = textParts(content);
  if (picture) {
    const item = { media: { url: `attachment://${picture.name}` }, description: picture.alt };
    components.push({ type: ComponentType.MediaGallery, items: [item] });
  }
  components.push(...textParts(caption));
  if (file) components.push({ type: ComponentType.File, file: { url: `attachment://${file.name}` } });
  return [...components, ...rows];
}

/** An upload that is already on a message. An edit that shows it again has to list it with both fields. */
export const keptUploadSchema = z.object({ id: z.string(), filename: z.string() });
export type KeptUpload = z.infer<typeof keptUploadSchema>;

function keptUploadAt({ attachment_id: id, url }: APIUnfurledMediaItem): KeptUpload[] {
  return id ? [{ id, filename: basename(new URL(url).pathname) }] : [];
}

function mediaIn(component: APIMessageTopLevelComponent): APIUnfurledMediaItem[] {
  if (component.type === ComponentType.MediaGallery) return component.items.map(({ media }) => media);
  return component.type === ComponentType.File ? [component.file] : [];
}

/**
 * Finds the uploads in components that Discord has returned. Discord leaves those out of the message's `attachments`.
 */
export function uploadsShownBy(components: readonly APIMessageTopLevelComponent[]): KeptUpload[] {
  return components.flatMap(mediaIn).flatMap(keptUploadAt);
}

/** The body of an edit that changes nothing. Discord returns each upload's URL, but accepts a file only by its name. */
export function unchangedBody(given: readonly APIMessageTopLevelComponent[]) {
  const components = structuredClone(given);
  const attachments = uploadsShownBy(components);
  for (const media of components.flatMap(mediaIn))
    for (const { filename } of keptUploadAt(media)) media.url = `attachment://${filename}`;
  // An empty list would remove the picture from a message that was sent before Components V2.
  return { components, attachments: attachments.length > 0 ? attachments : undefined };
}

/**
 * The body of an edit that replaces a whole message, even one sent before Components V2. The caller sends any uploads
 * with it.
 */
export function replacementBy(page: MessagePage) {
  const flags = MessageFlags.IsComponentsV2 as const;
  return { components: componentsOf(page), content: null, embeds: [], attachments: [], flags };
}
