import type { MediaItem, MessagePart } from "../stand-in/component-schema.js";
import { ComponentType } from "../stand-in/protocol.js";
import type { FileView, PartView, RichText } from "./view-model.js";

/** Turns a message's components into what the page draws. Only uploads are shown: it fetches nothing from elsewhere. */
export function partViews(
  parts: readonly MessagePart[],
  files: readonly FileView[],
  prose: (markdown: string) => RichText,
): PartView[] {
  function upload(url: string, changes: Partial<FileView>): FileView[] {
    const file = files.find(({ name }) => url === `attachment://${name}`);
    return file ? [{ ...file, ...changes }] : [];
  }

  function picture({ media, description, spoiler }: MediaItem): FileView[] {
    return upload(media.url, { alt: description ?? undefined, spoiler: Boolean(spoiler) });
  }

  function view(part: MessagePart): PartView {
    switch (part.type) {
      case ComponentType.Row:
        return { kind: "row", controls: part.components };
      case ComponentType.TextDisplay:
        return { kind: "text", prose: prose(part.content) };
      case ComponentType.Section: {
        const { components, accessory } = part;
        const text = prose(components.map(({ content }) => content).join("\n"));
        if (accessory.type === ComponentType.Button) return { kind: "section", prose: text, button: accessory };
        return { kind: "section", prose: text, thumbnail: picture(accessory)[0] };
      }
      case ComponentType.Gallery:
        return { kind: "files", files: part.items.flatMap(picture) };
      case ComponentType.File:
        return { kind: "files", files: upload(part.file.url, { picture: false, spoiler: Boolean(part.spoiler) }) };
      case ComponentType.Separator:
        return { kind: "separator", divider: part.divider ?? true, large: part.spacing === 2 };
      case ComponentType.Container: {
        const color = part.accent_color ?? undefined;
        return { kind: "container", color, spoiler: Boolean(part.spoiler), parts: part.components.map(view) };
      }
    }
  }

  return parts.map(view);
}
