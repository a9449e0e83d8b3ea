import { isPicture } from "../stand-in/downloads.js";
import type { Attachment, Channel, Message, Modal, Person, StandIn } from "../stand-in/index.js";
import type { Embed } from "../stand-in/message-schema.js";
import { ComponentType } from "../stand-in/protocol.js";
import { attachmentPath } from "../stand-in/wire.js";
import { parseMarkdown } from "./markdown.js";
import { partViews } from "./part-views.js";
import { ORGANISER, PEOPLE } from "./people-and-channels.js";
import type { Welcome } from "./starters.js";
import type {
  ChannelView,
  EmbedView,
  FileView,
  MessageView,
  ModalView,
  PartView,
  Ping,
  TableView,
} from "./view-model.js";

/** Turns the stand-in's state into what the page draws. */
export class Views {
  /**
   * A cache that spares parsing a whole history's markdown at every change. It is safe, as an edit makes a new message
   * object.
   */
  readonly #drawn = new WeakMap<Message, MessageView>();

  constructor(
    private readonly discord: StandIn,
    readonly welcome: Welcome,
  ) {}

  table(person: Person, channel: Channel): TableView {
    const { discord } = this;
    const { title, text, footnote, starters } = this.welcome;
    const channels = discord.channels(person).map(channelView);
    const messages = discord.messages(channel, person).map((each) => {
      const view = this.#drawn.get(each) ?? this.#message(each);
      return {
        ...view,
        parts: view.parts.map((part) => this.#withSelection(person, each, part)),
        thread: channels.find(({ id, parentId }) => id === each.id && parentId === channel.id),
      };
    });
    return {
      person,
      channel: channelView(channel),
      people: PEOPLE,
      channels,
      pings: PEOPLE.flatMap((each) => this.#pings(each)),
      commands: discord.commands(person, channel),
      messages,
      botOnline: discord.isBotOnline(),
      welcome: { title, text, footnote, starters: starters.map(({ label }) => label) },
    };
  }

  modal({ id, title, components }: Modal): ModalView {
    const parts = components.map((part) =>
      part.type === ComponentType.Label ? part : { prose: this.#richText(part.content) },
    );
    return { id, title, parts };
  }

  /** A menu goes on showing what the person picked until the bot edits its message. */
  #withSelection(person: Person, message: Message, part: PartView): PartView {
    if (part.kind === "container")
      return { ...part, parts: part.parts.map((each) => this.#withSelection(person, message, each)) };
    const [menu] = part.kind === "row" ? part.controls : [];
    if (menu?.type !== ComponentType.Select) return part;
    const picked = this.discord.selection(person, message, menu.custom_id);
    if (!picked) return part;
    const options = menu.options.map((each) => ({ ...each, default: picked.includes(each.value) }));
    return { kind: "row", controls: [{ ...menu, options }] };
  }

  #pings(person: Person): Ping[] {
    return this.discord.channels(person).flatMap((channel) => {
      const latest = this.discord
        .messages(channel, person)
        .findLast(({ pinged, authorId }) =>
          channel.recipientId ? authorId !== person.id : pinged.includes(person.id) || pinged.includes("everyone"),
        );
      return latest ? { personId: person.id, channelId: channel.id, messageId: latest.id } : [];
    });
  }

  #message(message: Message): MessageView {
    const { id, sentAt, components, pinged, silent = false, ephemeral, loading, invoker } = message;
    const files = message.attachments.map(fileView);
    const embeds = message.embeds.map((embed) => this.#embed(embed, files));
    const view = {
      id,
      sentAt,
      parts: partViews(components, files, (markdown) => this.#richText(markdown)),
      pinged,
      silent,
      ephemeral,
      loading,
      author: this.#nameOf(message.authorId) ?? "Unknown",
      fromBot: message.authorId === this.discord.botId,
      edited: message.editedAt !== undefined,
      usedCommand: invoker?.command
        ? { person: this.#nameOf(invoker.personId) ?? "Someone", name: invoker.command }
        : undefined,
      content: this.#richText(message.content),
      embeds,
      files: message.isV2
        ? []
        : files.filter((file) => !embeds.some(({ image, thumbnail }) => file === image || file === thumbnail)),
    };
    this.#drawn.set(message, view);
    return view;
  }

  /** Only attached pictures are shown: the page fetches nothing from elsewhere. */
  #embed(embed: Embed, files: readonly FileView[]): EmbedView {
    const attached = (url?: string) => files.find(({ name }) => url === `attachment://${name}`);
    const title = this.#richText(embed.title);
    return {
      color: embed.color,
      author: embed.author?.name,
      title: embed.url ? [{ tag: "a", href: embed.url, children: title }] : title,
      description: this.#richText(embed.description),
      fields: (embed.fields ?? []).map(({ name, value, inline = false }) => ({
        name: this.#richText(name),
        value: this.#richText(value),
        inline,
      })),
      image: attached(embed.image?.url),
      thumbnail: attached(embed.thumbnail?.url),
      footer: embed.footer?.text,
    };
  }

  #richText(markdown: string | undefined) {
    return parseMarkdown(markdown, (id) => this.#nameOf(id));
  }

  #nameOf(id: string): string | undefined {
    if (id === this.discord.botId) return this.discord.botName;
    return [...PEOPLE, ...this.discord.channels(ORGANISER)].find((each) => each.id === id)?.name;
  }
}

function channelView({ id, name, thread, recipientId }: Channel): ChannelView {
  return {
    id,
    name,
    parentId: thread?.parentId,
    archived: thread?.archived ?? false,
    direct: recipientId !== undefined,
  };
}

function fileView(attachment: Attachment): FileView {
  const { name, alt, bytes } = attachment;
  return { name, alt, size: bytes.length, url: attachmentPath(attachment), picture: isPicture(attachment) };
}
