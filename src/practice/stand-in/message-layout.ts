import type { Button, Part, Select } from "./component-schema.js";
import { distinct, totalLength } from "./field-schema.js";
import type { Message } from "./model.js";
import { ComponentType } from "./protocol.js";

const MAX_ROWS = 5;
const MAX_COMPONENTS = 40;
const MAX_TEXT = 4000;

type Component = Part | Button | Select;

/** Every component, nested ones included, in reading order. */
function flattened(components: readonly Component[]): Component[] {
  return components.flatMap((component): Component[] => {
    if (component.type === ComponentType.Row) return [component, ...component.components];
    if (component.type === ComponentType.Section) return [component, ...component.components, component.accessory];
    return [component];
  });
}

export function controlsIn(parts: readonly Part[]): (Button | Select)[] {
  return flattened(parts).filter((each) => each.type === ComponentType.Button || each.type === ComponentType.Select);
}

function displayedTexts(parts: readonly Part[]): string[] {
  return flattened(parts).flatMap((each) => (each.type === ComponentType.TextDisplay ? each.content.trim() : []));
}

/** The markdown that a message shows outside its embeds. */
export function textIn({ content, components }: Pick<Message, "content" | "components">): string {
  return content || displayedTexts(components).join("\n");
}

export function mediaUrlsIn(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => {
    if (part.type === ComponentType.Gallery) return part.items.map(({ media }) => media.url);
    return part.type === ComponentType.File ? part.file.url : [];
  });
}

/** What a gallery says of an upload, for those who cannot see it. */
export function altTextIn(parts: readonly Part[], name: string): string | undefined {
  const items = parts.flatMap((part) => (part.type === ComponentType.Gallery ? part.items : []));
  return items.find(({ media }) => media.url === `attachment://${name}`)?.description ?? undefined;
}

/** The same parts, with each picture's address changed. */
export function withPictureUrls(parts: readonly Part[], change: (url: string) => string): Part[] {
  return parts.map((part) => {
    if (part.type !== ComponentType.Gallery) return part;
    return { ...part, items: part.items.map((item) => ({ ...item, media: { url: change(item.media.url) } })) };
  });
}

/** Why Discord would refuse a message with these parts. */
export function layoutProblem({ isV2, content, embeds, components }: Message): string | undefined {
  const all = flattened(components);
  if (!distinct(controlsIn(components).flatMap((control) => control.custom_id ?? [])))
    return "custom_id must be distinct within a message";
  if (!distinct(all.flatMap(({ id }) => id ?? []))) return "id must be distinct within a message";
  if (!isV2) {
    if (components.some(({ type }) => type !== ComponentType.Row)) return "only action rows go without the V2 flag";
    return components.length > MAX_ROWS ? `a message without the V2 flag holds ${MAX_ROWS} rows at most` : undefined;
  }
  if (content || embeds.length > 0) return "content and embeds cannot be used with the V2 flag";
  if (all.length > MAX_COMPONENTS) return `a message holds ${MAX_COMPONENTS} components at most`;
  if (totalLength(displayedTexts(components)) > MAX_TEXT) return `text must total ${MAX_TEXT} characters or fewer`;
  return undefined;
}
