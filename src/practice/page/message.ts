import type { Button, Select } from "../stand-in/component-schema.js";
import { ButtonStyle, ComponentType } from "../stand-in/protocol.js";
import type { PageAction } from "../table/action-schema.js";
import type { EmbedView, FileView, IdAndName, MessageView, PartView, RichText } from "../table/view-model.js";
import { buttonElement, element } from "./dom.js";
import { caption, drawMenu } from "./menu.js";
import { channelLink, drawRichText, formatTime } from "./rich-text.js";

export type Perform = (act: PageAction) => Promise<unknown>;

const BUTTON_CLASSES = {
  [ButtonStyle.Primary]: "control primary",
  [ButtonStyle.Secondary]: "control secondary",
  [ButtonStyle.Success]: "control success",
  [ButtonStyle.Danger]: "control danger",
  [ButtonStyle.Link]: "control secondary",
};

/** Discord's own client opens links to channels in place. */
const CHANNEL_URL = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)/;

export function drawMessage(message: MessageView, viewerId: string, perform: Perform): HTMLElement {
  const { id, author, usedCommand, fromBot } = message;
  const dismiss = buttonElement("link", () => perform({ kind: "dismiss", messageId: id }), "Dismiss message");
  const header = element(
    "header",
    {},
    element("span", { className: "avatar", ariaHidden: "true" }, author.replace(/\B\w|\s/g, "")),
    element("b", {}, author),
    fromBot && element("span", { className: "app-tag" }, "APP"),
    element("small", {}, formatTime({ seconds: message.sentAt / 1000, style: "t" }), message.edited && " (edited)"),
    message.silent && element("small", { title: "It made no sound" }, "silent"),
  );
  const article = element(
    "article",
    { id: `message-${id}` },
    usedCommand && element("p", { className: "used" }, `${usedCommand.person} used `, commandName(usedCommand.name)),
    header,
    message.loading && element("p", { className: "muted" }, `${author} is thinking…`),
    block("prose", message.content),
    ...message.files.map(drawFile),
    ...message.embeds.map(drawEmbed),
    ...message.parts.map((part) => drawPart(id, part, perform)),
    message.thread && drawThread(message.thread),
    message.ephemeral && element("small", {}, "Only you can see this · ", dismiss),
  );
  article.classList.toggle("from-bot", fromBot);
  article.classList.toggle("ephemeral", message.ephemeral);
  article.classList.toggle("pinged", message.pinged.includes(viewerId) || message.pinged.includes("everyone"));
  return article;
}

function drawPart(messageId: string, part: PartView, perform: Perform): HTMLElement | false {
  const draw = (control: Button | Select): HTMLElement => drawControl(messageId, control, perform);
  switch (part.kind) {
    case "row":
      return element("div", { className: "row" }, ...part.controls.map(draw));
    case "text":
      return block("prose", part.prose);
    case "section":
      return element(
        "div",
        { className: "section" },
        block("prose", part.prose),
        part.button && draw(part.button),
        part.thumbnail && element("div", { className: "thumbnail" }, drawUpload(part.thumbnail)),
      );
    case "files":
      return element("div", { className: part.files.length > 1 ? "mosaic" : "" }, ...part.files.map(drawUpload));
    case "separator":
      return element(part.divider ? "hr" : "div", { className: part.large ? "separator large" : "separator" });
    case "container": {
      const parts = part.parts.map((each) => drawPart(messageId, each, perform));
      const node = element("div", { className: "container" }, ...parts);
      if (part.color !== undefined) node.style.borderLeft = `4px solid ${cssColor(part.color)}`;
      return part.spoiler ? behindSpoiler(node) : node;
    }
  }
}

function drawUpload(file: FileView): HTMLElement {
  return file.spoiler ? behindSpoiler(drawFile(file)) : drawFile(file);
}

/** Covers content with a spoiler. The first tap only uncovers it, and presses nothing beneath. */
function behindSpoiler(content: HTMLElement): HTMLElement {
  const cover = buttonElement(
    "spoiler-cover",
    () => covered.replaceWith(Object.assign(content, { inert: false })),
    "Spoiler",
  );
  const covered = element("div", { className: "covered" }, Object.assign(content, { inert: true }), cover);
  return covered;
}

function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

function drawThread({ id, name }: IdAndName): HTMLElement {
  return channelLink(id, "thread-card", element("b", {}, name), element("small", {}, "Open thread ›"));
}

function commandName(name: string): HTMLElement {
  return element("span", { className: "mention" }, `/${name}`);
}

function block(className: string, prose: RichText): HTMLElement | false {
  return prose.length > 0 && element("div", { className }, ...drawRichText(prose));
}

function drawFile({ name, url, size, alt, picture }: FileView): HTMLElement {
  if (picture) {
    const image = element("img", { src: url, alt: alt ?? name });
    return element("a", { className: "picture", href: url, target: "_blank" }, image);
  }
  const kilobytes = element("small", {}, `${Math.ceil(size / 1024)} KB`);
  return element("a", { className: "file", href: url, download: name }, name, kilobytes);
}

function drawEmbed(embed: EmbedView): HTMLElement {
  const fields = embed.fields.map(({ name, value, inline }) =>
    element("div", { className: inline ? "inline" : "" }, block("prose title", name), block("prose", value)),
  );
  const node = element(
    "section",
    { className: "embed" },
    embed.thumbnail && element("div", { className: "thumbnail" }, drawFile(embed.thumbnail)),
    embed.author && element("b", {}, embed.author),
    block("prose title", embed.title),
    block("prose", embed.description),
    fields.length > 0 && element("div", { className: "fields" }, ...fields),
    embed.image && drawFile(embed.image),
    embed.footer && element("small", {}, embed.footer),
  );
  if (embed.color !== undefined) node.style.borderColor = cssColor(embed.color);
  return node;
}

function drawControl(messageId: string, control: Button | Select, perform: Perform): HTMLElement {
  const { custom_id: customId = "", disabled = false } = control;
  if (control.type === ComponentType.Select) {
    const menu = drawMenu(control, async (values) => {
      await whilePending(menu, perform({ kind: "select", messageId, customId, values }));
      // If the bot answers a pick, the whole message is redrawn with any selection that is kept. Otherwise the pick is
      // undone here.
      menu.replaceWith(drawControl(messageId, control, perform));
    });
    return menu;
  }
  const className = BUTTON_CLASSES[control.style];
  const [, channelId] = CHANNEL_URL.exec(control.url ?? "") ?? [];
  if (channelId && !disabled) return channelLink(channelId, className, caption(control));
  if (control.url && !disabled) {
    return element("a", { className, href: control.url, target: "_blank", rel: "noreferrer" }, `${caption(control)} ↗`);
  }
  const press = () => whilePending(node, perform({ kind: "press", messageId, customId }));
  const node = buttonElement(className, press, caption(control));
  node.disabled = disabled;
  return node;
}

async function whilePending(control: HTMLElement, answer: Promise<unknown>): Promise<void> {
  control.classList.add("pending");
  await answer;
  control.classList.remove("pending");
}
