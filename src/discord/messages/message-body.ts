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

/** A picture that is already on the message needs no bytes. */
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

/** For components as Discord gives them back. It leaves the uploads that they show out of the message's `attachments`. */
export function uploadsShownBy(components: readonly APIMessageTopLevelComponent[]): KeptUpload[] {
  return components.flatMap(mediaIn).flatMap(keptUploadAt);
}

/** The body of an edit that changes nothing. Discord gives each upload's address, but takes a file only by its name. */
export function unchangedBody(given: readonly APIMessageTopLevelComponent[]) {
  const components = structuredClone(given);
  const attachments = uploadsShownBy(components);
  for (const media of components.flatMap(mediaIn))
    for (const { filename } of keptUploadAt(media)) media.url = `attachment://${filename}`;
  // An empty list would take the picture off a message from before V2.
  return { components, attachments: attachments.length > 0 ? attachments : undefined };
}

/** The body of an edit that replaces all that a message had, even one from before V2. Any uploads go beside it. */
export function replacementBy(page: MessagePage) {
  const flags = MessageFlags.IsComponentsV2 as const;
  return { components: componentsOf(page), content: null, embeds: [], attachments: [], flags };
}
