// The data that the server sends to the page.

import type { LeafCommand, OptionChoice } from "../stand-in/command-schema.js";
import type { ActionRow, Button, Label } from "../stand-in/component-schema.js";

/** Formatted text. A string is only ever shown as text. */
export type RichText = readonly (string | TextSpan | Timestamp)[];

export interface Timestamp {
  readonly seconds: number;
  readonly style: string;
}

export interface TextSpan {
  readonly tag: "a" | "blockquote" | "code" | "div" | "em" | "h2" | "h3" | "h4" | "pre" | "s" | "span" | "strong" | "u";
  readonly className?: string;
  readonly href?: string;
  /** The channel that the span links to. */
  readonly channelId?: string;
  readonly children: RichText;
}

export interface FileView {
  readonly name: string;
  readonly url: string;
  readonly size: number;
  readonly alt?: string;
  readonly picture: boolean;
  readonly spoiler?: boolean;
}

export interface EmbedView {
  readonly color?: number;
  readonly author?: string;
  readonly title: RichText;
  readonly description: RichText;
  readonly fields: readonly { readonly name: RichText; readonly value: RichText; readonly inline: boolean }[];
  readonly image?: FileView;
  readonly thumbnail?: FileView;
  readonly footer?: string;
}

export type PartView =
  | { readonly kind: "row"; readonly controls: ActionRow["components"] }
  | { readonly kind: "text"; readonly prose: RichText }
  | { readonly kind: "section"; readonly prose: RichText; readonly button?: Button; readonly thumbnail?: FileView }
  | { readonly kind: "files"; readonly files: readonly FileView[] }
  | { readonly kind: "separator"; readonly divider: boolean; readonly large: boolean }
  | {
      readonly kind: "container";
      readonly color?: number;
      readonly spoiler: boolean;
      readonly parts: readonly PartView[];
    };

export interface MessageView {
  readonly id: string;
  readonly author: string;
  readonly fromBot: boolean;
  readonly sentAt: number;
  readonly edited: boolean;
  readonly usedCommand?: { readonly person: string; readonly name: string };
  readonly content: RichText;
  readonly embeds: readonly EmbedView[];
  readonly files: readonly FileView[];
  readonly parts: readonly PartView[];
  readonly pinged: readonly string[];
  readonly silent: boolean;
  /** The thread that was opened on the message. */
  readonly thread?: IdAndName;
  readonly ephemeral: boolean;
  readonly loading: boolean;
}

export interface ModalView {
  readonly id: string;
  readonly title: string;
  readonly parts: readonly (Label | { readonly prose: RichText })[];
}

export interface IdAndName {
  readonly id: string;
  readonly name: string;
}

export interface ChannelView extends IdAndName {
  readonly parentId?: string;
  readonly archived: boolean;
  /** Whether the channel holds the person's direct messages. */
  readonly direct: boolean;
}

/** The latest message to have pinged a person in a channel. Every direct message does. */
export interface Ping {
  readonly personId: string;
  readonly channelId: string;
  readonly messageId: string;
}

export interface WelcomeView {
  readonly title: string;
  readonly text: string;
  /** The labels of the welcome's buttons. */
  readonly starters: readonly string[];
  readonly footnote?: string;
}

/** One channel, as one person sees it. */
export interface TableView {
  readonly person: IdAndName;
  readonly channel: ChannelView;
  readonly people: readonly IdAndName[];
  readonly channels: readonly ChannelView[];
  readonly pings: readonly Ping[];
  readonly commands: readonly LeafCommand[];
  readonly messages: readonly MessageView[];
  readonly botOnline: boolean;
  readonly welcome: WelcomeView;
}

export interface PageActionResult {
  readonly error?: string;
  /** Where the answer is, if that may not be the open channel. */
  readonly channelId?: string;
  readonly messageId?: string;
  readonly modal?: ModalView;
  readonly choices?: readonly OptionChoice[];
}
