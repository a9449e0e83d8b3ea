import { z } from "zod";
import { ApiError, parseBody } from "./errors.js";
import { boundedText, snowflake } from "./field-schema.js";
import type { GatewayServer } from "./gateway.js";
import { BOT_ID, type Guild } from "./guild.js";
import { channelMessageSchema } from "./message-schema.js";
import { blankMessage, editMessage, type Files, postMessage } from "./messages.js";
import type { Channel, Message, Thread } from "./model.js";
import { ChannelType, type Permission } from "./protocol.js";
import { wireChannel } from "./wire.js";

/** How long a nonce is remembered. Discord documents it only as "a few minutes". */
const NONCE_LIFE = 3 * 60_000;

const threadSettings = {
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  rate_limit_per_user: z.int().min(0).max(21600).nullish(),
  invitable: z.boolean().optional(),
};
const newThreadSchema = z.strictObject({
  ...threadSettings,
  name: boundedText(1, 100),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).default(ChannelType.PrivateThread),
});
const newDirectSchema = z.strictObject({ recipient_id: snowflake });
const threadEditSchema = z.strictObject({
  ...threadSettings,
  name: boundedText(1, 100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
});

/** What the bot does in channels and threads with its own token, where its permissions count. */
export class Channels {
  readonly #nonces = new Map<string, Message>();

  constructor(
    private readonly guild: Guild,
    private readonly gateway: GatewayServer,
  ) {}

  open(id: string, ...needed: Permission[]): Channel {
    const channel = this.guild.channel(id);
    const granted = this.guild.botPermissions(channel);
    if (!this.guild.botCanEnter(channel)) throw new ApiError("missingAccess");
    if (!needed.every((permission) => granted.includes(permission))) throw new ApiError("missingPermission");
    return channel;
  }

  send(channelId: string, rawBody: unknown, files: Files): Message {
    const { thread, forum, recipientId } = this.open(channelId);
    if (forum) throw new ApiError("sentToForum");
    if (recipientId && (this.guild.standing === "removed" || !this.guild.hasMember(recipientId)))
      throw new ApiError("noServerInCommon");
    if (recipientId && this.guild.closedDirects.has(recipientId)) throw new ApiError("directsClosed");
    const body = parseBody(channelMessageSchema, rawBody);
    const channel = this.open(channelId, thread ? "SendMessagesInThreads" : "SendMessages");
    if (body.embeds?.length) this.open(channelId, "EmbedLinks");
    if (files.size > 0) this.open(channelId, "AttachFiles");
    if (body.message_reference?.fail_if_not_exists) this.read(channelId, body.message_reference.message_id);
    if (thread?.locked) throw new ApiError("threadLocked");

    const earlier = body.enforce_nonce ? this.#nonces.get(String(body.nonce)) : undefined;
    if (earlier && this.guild.now() - earlier.sentAt <= NONCE_LIFE) return earlier;

    const message = postMessage(this.guild, blankMessage(this.guild, channelId), body, files);
    if (body.nonce !== undefined) this.#nonces.set(String(body.nonce), message);
    if (thread) {
      const newcomers = message.pinged.filter((id) => this.guild.hasMember(id) && !thread.memberIds.includes(id));
      thread.memberIds.push(...newcomers);
      this.setArchived(channel, false);
    }
    return message;
  }

  read(channelId: string, messageId: string): Message {
    return this.#find(this.open(channelId, "ReadMessageHistory"), messageId);
  }

  edit(channelId: string, messageId: string, body: unknown, files: Files): Message {
    const message = this.#find(this.open(channelId), messageId);
    if (message.authorId !== BOT_ID) throw new ApiError("notTheAuthor");
    if (files.size > 0) this.open(channelId, "AttachFiles");
    return editMessage(this.guild, message, parseBody(channelMessageSchema, body), files);
  }

  delete(channelId: string, messageId: string): void {
    const message = this.#find(this.open(channelId), messageId);
    if (message.authorId !== BOT_ID) throw new ApiError("missingPermission");
    this.guild.remove(message);
  }

  startThread(parentId: string, body: unknown, starterId?: string): Channel {
    const { name, type, auto_archive_duration: autoArchive } = parseBody(newThreadSchema, body);
    const isPrivate = !starterId && type === ChannelType.PrivateThread;
    const parent = this.open(parentId, isPrivate ? "CreatePrivateThreads" : "CreatePublicThreads");
    if (parent.forum) throw new ApiError("invalidBody", "the stand-in lets only people make forum posts");
    if (parent.thread || parent.recipientId) throw new ApiError("wrongChannelType");
    const id = starterId ? this.#find(parent, starterId).id : this.guild.nextId();
    if (this.guild.channels.has(id)) throw new ApiError("threadExists");

    return this.addThread(id, name, { parentId, private: isPrivate, autoArchive: autoArchive ?? undefined });
  }

  addThread(id: string, name: string, settings: Omit<Thread, "memberIds" | "archived" | "locked">): Channel {
    const memberIds = settings.ownerId ? [settings.ownerId] : [];
    const channel = { id, name, denied: [], thread: { ...settings, memberIds, archived: false, locked: false } };
    this.guild.channels.set(id, channel);
    this.announce("THREAD_CREATE", channel);
    return channel;
  }

  /** Opens a direct message channel, even if the person takes no direct messages. Only a send finds that out. */
  openDirect(body: unknown): Channel {
    const { recipient_id: recipientId } = parseBody(newDirectSchema, body);
    if (!this.guild.people.has(recipientId)) throw new ApiError("unknownUser");
    const existing = [...this.guild.channels.values()].find((each) => each.recipientId === recipientId);
    const channel = existing ?? { id: this.guild.nextId(), name: this.guild.botName, denied: [], recipientId };
    this.guild.channels.set(channel.id, channel);
    return channel;
  }

  editThread(id: string, body: unknown): Channel {
    const channel = this.open(id);
    const thread = threadOf(channel);
    const { name = channel.name, archived = thread.archived, locked } = parseBody(threadEditSchema, body);
    if (thread.locked) throw new ApiError("threadLocked");
    if (thread.archived && archived) throw new ApiError("threadArchived");
    if (locked) this.open(id, "ManageThreads");
    channel.name = name;
    thread.archived = archived;
    this.announce("THREAD_UPDATE", channel);
    return channel;
  }

  member(id: string, personId: string): object {
    if (!threadOf(this.open(id)).memberIds.includes(personId)) throw new ApiError("unknownMember");
    return { id, user_id: personId, join_timestamp: new Date(this.guild.now()).toISOString(), flags: 0 };
  }

  addMember(id: string, personId: string): void {
    const thread = threadOf(this.open(id, "SendMessagesInThreads"));
    if (thread.archived) throw new ApiError("threadArchived");
    if (!this.guild.hasMember(personId)) throw new ApiError("unknownMember");
    if (thread.memberIds.includes(personId)) return;
    thread.memberIds.push(personId);
    this.guild.threadAdditions.push({ channelId: id, personId });
    this.guild.changed();
  }

  setArchived(channel: Channel, archived: boolean, locked = false): void {
    const thread = threadOf(channel);
    const differs = thread.archived !== archived || thread.locked !== locked;
    thread.archived = archived;
    thread.locked = locked;
    if (differs) this.announce("THREAD_UPDATE", channel);
    else this.guild.changed();
  }

  /** Sends a channel's event to the bot, unless it is about a thread that the bot cannot enter. */
  announce(event: string, channel: Channel): void {
    const isTold = this.guild.standing === "member" && (!channel.thread || this.guild.botCanEnter(channel));
    if (isTold) this.gateway.dispatch(event, wireChannel(this.guild, channel));
    this.guild.changed();
  }

  #find(channel: Channel, messageId: string): Message {
    const message = this.guild.messages.get(messageId);
    if (message?.channelId !== channel.id || message.ephemeral) throw new ApiError("unknownMessage");
    return message;
  }
}

function threadOf({ thread }: Channel): Thread {
  if (!thread) throw new ApiError("wrongChannelType");
  return thread;
}
