import type { MessagePart, ModalBody } from "./component-schema.js";
import type { Embed } from "./message-schema.js";
import type { Permission } from "./protocol.js";

export interface Person {
  readonly id: string;
  readonly name: string;
  /** Whether the person has Manage Server and Manage Threads. */
  readonly organiser: boolean;
  readonly roleIds?: readonly string[];
}

export interface GuildRole {
  readonly id: string;
  readonly name: string;
  /** The bot can ping a role only if it is mentionable. */
  readonly mentionable?: boolean;
}

export interface Thread {
  readonly parentId: string;
  readonly private: boolean;
  /** Who opened the thread, if the bot did not. */
  readonly ownerId?: string;
  /** The auto-archive time in minutes. The stand-in only records it. */
  readonly autoArchive?: number;
  readonly memberIds: string[];
  archived: boolean;
  locked: boolean;
}

export interface Channel {
  readonly id: string;
  name: string;
  /** What the bot may not do here. A thread follows its parent instead. */
  denied: readonly Permission[];
  /** People who may not see the channel, or its threads. */
  hiddenFrom?: readonly string[];
  readonly thread?: Thread;
  /** A forum holds no messages, only posts, which are threads. */
  readonly forum?: boolean;
  /** Set for a channel outside the server, which holds this person's direct messages with the bot. */
  readonly recipientId?: string;
  readonly elsewhere?: Elsewhere;
}

/** A place that the bot is not in, and that only a user install reaches. */
interface Elsewhere {
  readonly memberIds: readonly string[];
  /** The server that the place is in. Without one, it holds direct messages between its members. */
  readonly guildId?: string;
  /** What its members may not do there. */
  readonly withheld: readonly Permission[];
}

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly contentType?: string;
}

export interface Attachment extends Upload {
  readonly id: string;
  readonly alt?: string;
}

/**
 * A message is never changed in place. An edit makes a new object, so an old one is what a stale device still shows.
 */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly authorId: string;
  readonly sentAt: number;
  readonly editedAt?: number;
  readonly content: string;
  readonly embeds: readonly Embed[];
  /** Whether the message has the Components V2 flag, which no edit takes away. */
  readonly isV2?: boolean;
  readonly components: readonly MessagePart[];
  /** The message's text, whether in `content` or in text displays. */
  readonly text: string;
  readonly attachments: readonly Attachment[];
  /** Who was notified when it was sent: user ids, role ids, or "everyone". */
  readonly pinged: readonly string[];
  /** Whether its notification left a badge, but made no sound. */
  readonly silent?: boolean;
  /** Whether only the invoker sees it. */
  readonly ephemeral: boolean;
  /** Whether it is a deferred answer that has not been filled in. */
  readonly loading: boolean;
  readonly invoker?: Invoker;
}

export interface Invoker {
  readonly personId: string;
  readonly command?: string;
  /** Whose user install the interaction came by, if anybody's. */
  readonly installerId?: string;
}

export interface Modal extends ModalBody {
  readonly id: string;
}

export interface BotAnswer {
  /** The new or updated message. Absent when the bot showed a modal or deleted its answer. */
  readonly message?: Message;
  readonly modal?: Modal;
  readonly deferred: boolean;
  readonly interactionId?: string;
}

export type OptionValue = string | number | boolean | Person | GuildRole | Channel | Upload;
export type OptionValues = Readonly<Record<string, OptionValue>>;
