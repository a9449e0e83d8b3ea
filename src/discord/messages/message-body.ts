import { type APIMessageTopLevelComponent, ComponentType, MessageFlags } from "discord.js";
import type { Picture } from "../../render/picture.js";
import { textPart } from "./components.js";
import type { Page } from "./post.js";

/** Every message is sent as Components V2, since an edit cannot take that flag off again. */

interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export function uploadsOf({ picture, file }: Page): Upload[] {
  return [
    ...(picture ? [{ name: picture.name, data: picture.bytes }] : []),
    ...(file ? [{ name: file.name, data: Buffer.from(file.text) }] : []),
  ];
}

function textParts(markdown = ""): APIMessageTopLevelComponent[] {
  return markdown.trim() === "" ? [] : [textPart(markdown.trim())];
}

/** A picture that is already on the message needs no bytes. */
type Layout = Omit<Page, "picture"> & { readonly picture?: Omit<Picture, "bytes"> };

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

/** The body of an edit that replaces all that a message had, even one from before V2. Any uploads go beside it. */
export function replacementBy(page: Page) {
  const flags = MessageFlags.IsComponentsV2 as const;
  return { components: componentsOf(page), content: null, embeds: [], attachments: [], flags };
}
