import { EventEmitter } from "node:events";
import type { Command, EntryPoint } from "./command-schema.js";
import { ApiError } from "./errors.js";
import type { Attachment, Channel, GuildRole, Message, Person } from "./model.js";
import { InstallType, type Permission } from "./protocol.js";

export const USUAL_GUILD_ID = "100000000000000001";
export const GUILD_NAME = "Practice";
export const OWNER_ID = "100000000000000002";
/** The bot's id is also the application's, as on Discord. */
export const BOT_ID = "100000000000000003";

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

export const COMMON_PERMISSIONS: readonly Permission[] = [
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "UseApplicationCommands",
  "CreatePublicThreads",
  "CreatePrivateThreads",
  "SendMessagesInThreads",
];

/** What an app may do in an answer, in a place where it has no role. */
export const ANSWER_PERMISSIONS: readonly Permission[] = ["EmbedLinks", "AttachFiles"];

/** The one server that the stand-in has, and who may see and do what in it. */
export class Guild {
  readonly people = new Map<string, Person>();
  readonly roles = new Map<string, GuildRole>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  /** Files that people gave to commands. */
  readonly uploads = new Map<string, Attachment>();
  readonly commands: Record<"global" | "guild", (Command | EntryPoint)[]> = { global: [], guild: [] };
  /** People who take no direct messages. */
  readonly closedDirects = new Set<string>();
  /** Whether the bot is in the server. It is "unavailable" while Discord has an outage there. */
  standing: "member" | "removed" | "unavailable" = "member";
  /** Whether the app is installed without its bot, so that a bot that is "removed" still gets commands. */
  hasCommandsAlone = false;
  /** The types of install that the app's host has enabled. */
  installTypes: readonly number[] = [InstallType.Server, InstallType.User];
  /** Whether anybody can add the bot to a server. */
  isPublic = true;
  /** People who have installed the app for themselves. */
  readonly installers = new Set<string>();
  /** Simulates Discord's limit on edits of messages that are over an hour old, whose size it does not publish. */
  refusesOldEdits = false;
  /** Who the bot has added to which thread. Each was notified, and Discord has no way to do it silently. */
  readonly threadAdditions: { readonly channelId: string; readonly personId: string }[] = [];
  /** People who have left the server. They are still users of Discord. */
  readonly departed = new Set<string>();
  /** What the bot's roles lack, in every channel. */
  withheld: readonly Permission[] = [];
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #lastId = 200000000000000000n;

  constructor(
    readonly id: string,
    readonly origin: string,
    readonly botName: string,
    readonly now: () => number,
  ) {
    this.roles.set(id, { id, name: "@everyone" });
  }

  /** Returns a real snowflake, which rises even while the clock stands still. */
  nextId(): string {
    // The bits below the time keep two servers' ids apart.
    const fromClock = (BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << 22n) | ((BigInt(this.id) % 32n) << 17n);
    this.#lastId = fromClock > this.#lastId ? fromClock : this.#lastId + 1n;
    return String(this.#lastId);
  }

  /** Returns a function that removes the listener. */
  onChange(listener: () => void): () => void {
    this.#changes.on("change", listener);
    return () => this.#changes.off("change", listener);
  }

  changed(): void {
    this.#changes.emit("change");
  }

  put(message: Message): Message {
    this.messages.set(message.id, message);
    this.changed();
    return message;
  }

  remove(message: Message): void {
    this.messages.delete(message.id);
    this.changed();
  }

  channel(id: string): Channel {
    const channel = this.channels.get(id);
    if (!channel) throw new ApiError("unknownChannel");
    return channel;
  }

  hasMember(id: string): boolean {
    return id === BOT_ID || (this.people.has(id) && !this.departed.has(id));
  }

  attachment(id: string): Attachment | undefined {
    const posted = [...this.messages.values()].flatMap((message) => message.attachments);
    return this.uploads.get(id) ?? posted.find((attachment) => attachment.id === id);
  }

  botPermissions(channel: Channel): Permission[] {
    // An app without its bot has no roles, and can only answer.
    if (channel.elsewhere || (this.standing === "removed" && !channel.recipientId))
      return ANSWER_PERMISSIONS.filter((permission) => !channel.elsewhere?.withheld.includes(permission));
    const { denied } = this.#outermost(channel);
    const granted = this.rolePermissions().filter((permission) => !denied.includes(permission));
    return granted.includes("ViewChannel") ? granted : [];
  }

  /** Permissions alone are not enough: the bot must be in the server, and in a private thread. */
  botCanEnter(channel: Channel): boolean {
    const { thread, recipientId, elsewhere } = channel;
    if (recipientId) return true;
    if (elsewhere) return false;
    if (this.standing === "removed" || this.botPermissions(channel).length === 0) return false;
    return !thread?.private || thread.ownerId === undefined || thread.memberIds.includes(BOT_ID);
  }

  rolePermissions(): Permission[] {
    return COMMON_PERMISSIONS.filter((permission) => !this.withheld.includes(permission));
  }

  canEnter(person: Person, channel: Channel): boolean {
    const { id, thread, recipientId, elsewhere } = channel;
    if (!this.channels.has(id) || this.#outermost(channel).hiddenFrom?.includes(person.id)) return false;
    if (recipientId) return recipientId === person.id;
    if (elsewhere) return elsewhere.memberIds.includes(person.id);
    if (this.departed.has(person.id)) return false;
    return !thread?.private || person.organiser || thread.memberIds.includes(person.id);
  }

  #outermost(channel: Channel): Channel {
    return channel.thread ? this.channel(channel.thread.parentId) : channel;
  }
}

export function permissionsOf(person: Person): readonly Permission[] {
  return person.organiser ? [...COMMON_PERMISSIONS, "ManageGuild", "ManageThreads"] : COMMON_PERMISSIONS;
}

export function canSeeMessage(person: Person, message: Message): boolean {
  return !message.ephemeral || message.invoker?.personId === person.id;
}
