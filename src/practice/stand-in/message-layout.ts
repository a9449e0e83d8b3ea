import type { Button, MediaItem, MessagePart, Select, Thumbnail } from "./component-schema.js";
import { isPicture } from "./downloads.js";
import { distinct, totalLength } from "./field-schema.js";
import type { Attachment, Message } from "./model.js";
import { ComponentType } from "./protocol.js";

const MAX_ROWS = 5;
const MAX_COMPONENTS = 40;
const MAX_TEXT = 4000;
/** Discord does not document this limit, and answers a message with more with a server error. */
const MAX_MEDIA = 64;

type Component = MessagePart | Button | Select | Thumbnail;

/** Every component, nested ones included, in reading order. */
function flattened(components: readonly Component[]): Component[] {
  return components.flatMap((component): Component[] => {
    if (component.type === ComponentType.Row || component.type === ComponentType.Container)
      return [component, ...flattened(component.components)];
    if (component.type === ComponentType.Section) return [component, ...component.components, component.accessory];
    return [component];
  });
}

export function controlsIn(parts: readonly MessagePart[]): (Button | Select)[] {
  return flattened(parts).filter((each) => each.type === ComponentType.Button || each.type === ComponentType.Select);
}

function displayedTexts(parts: readonly MessagePart[]): string[] {
  return flattened(parts).flatMap((each) => (each.type === ComponentType.TextDisplay ? each.content.trim() : []));
}

/** The markdown that a message shows outside its embeds. */
export function textIn({ content, components }: Pick<Message, "content" | "components">): string {
  return content || displayedTexts(components).join("\n");
}

function picturesIn(parts: readonly MessagePart[]): MediaItem[] {
  return flattened(parts).flatMap((each): MediaItem[] => {
    if (each.type === ComponentType.Gallery) return each.items;
    return each.type === ComponentType.Thumbnail ? [each] : [];
  });
}

function mediaIn(parts: readonly MessagePart[]): MediaItem["media"][] {
  const files = flattened(parts).flatMap((each) => (each.type === ComponentType.File ? each.file : []));
  return [...picturesIn(parts).map(({ media }) => media), ...files];
}

export function mediaUrlsIn(parts: readonly MessagePart[]): string[] {
  return mediaIn(parts).map(({ url }) => url);
}

/** Returns an upload's alt text, from the gallery or thumbnail that shows it. */
export function altTextIn(parts: readonly MessagePart[], name: string): string | undefined {
  return picturesIn(parts).find(({ media }) => media.url === `attachment://${name}`)?.description ?? undefined;
}

/** Returns the same parts, with the fields that `change` gives for each picture's or file's URL. */
export function withMedia(parts: readonly MessagePart[], change: (url: string) => object | undefined): MessagePart[] {
  const copy = structuredClone([...parts]);
  for (const media of mediaIn(copy)) Object.assign(media, change(media.url));
  return copy;
}

function hasNonImageThumbnail(all: readonly Component[], attachments: readonly Attachment[]): boolean {
  const urls = all.flatMap((each) => (each.type === ComponentType.Thumbnail ? each.media.url : []));
  return attachments.some((upload) => urls.includes(`attachment://${upload.name}`) && !isPicture(upload));
}

/** Returns why Discord would refuse a message with these parts, if it would. */
export function layoutProblem({ isV2, content, embeds, components, attachments }: Message): string | undefined {
  const all = flattened(components);
  if (!distinct(controlsIn(components).flatMap((control) => control.custom_id ?? [])))
    return "custom_id must be distinct within a message";
  // Discord takes an id of 0 as none.
  if (!distinct(all.flatMap(({ id }) => id || []))) return "id must be distinct within a message";
  if (!isV2) {
    if (components.some(({ type }) => type !== ComponentType.Row)) return "only action rows go without the V2 flag";
    return components.length > MAX_ROWS ? `a message without the V2 flag holds ${MAX_ROWS} rows at most` : undefined;
  }
  if (content || embeds.length > 0) return "content and embeds cannot be used with the V2 flag";
  if (all.length > MAX_COMPONENTS) return `a message holds ${MAX_COMPONENTS} components at most`;
  if (totalLength(displayedTexts(components)) > MAX_TEXT) return `text must total ${MAX_TEXT} characters or fewer`;
  if (mediaUrlsIn(components).length > MAX_MEDIA) return `a message holds ${MAX_MEDIA} media items at most`;
  return hasNonImageThumbnail(all, attachments) ? "a thumbnail must be an image" : undefined;
}
