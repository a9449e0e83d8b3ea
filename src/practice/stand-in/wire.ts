// The stand-in's state in the shapes that Discord sends.

import type { Command, EntryPoint } from "./command-schema.js";
import {
  ANSWER_PERMISSIONS,
  BOT_ID,
  COMMON_PERMISSIONS,
  GUILD_NAME,
  type Guild,
  OWNER_ID,
  permissionsOf,
} from "./guild.js";
import { contextTypeOf, guildIdOf } from "./installs.js";
import { mediaUrlsIn, withMedia } from "./message-layout.js";
import type { Attachment, Channel, GuildRole, Message, Person } from "./model.js";
import { ChannelType, MessageFlag, type Permission, permissionBits } from "./protocol.js";

const FOUNDED = "2020-01-01T00:00:00.000Z";
const Overwrite = { Role: 0, Member: 1 } as const;
const MessageType = { Plain: 0, CommandAnswer: 20 } as const;
const MASKED = 1 << 17;

export function wireUser(guild: Guild, id: string) {
  const name = guild.people.get(id)?.name ?? guild.botName;
  return { id, username: name, global_name: name, discriminator: "0", avatar: null, bot: id === BOT_ID };
}

export function wireMember(guild: Guild, id: string) {
  return {
    user: wireUser(guild, id),
    roles: guild.people.get(id)?.roleIds ?? [],
    joined_at: FOUNDED,
    deaf: false,
    mute: false,
    flags: 0,
  };
}

export function wireInvoker(guild: Guild, person: Person) {
  return { ...wireMember(guild, person.id), permissions: String(permissionBits(permissionsOf(person))) };
}

export function channelType({ thread, forum, recipientId, elsewhere }: Channel): number {
  if (recipientId) return ChannelType.Direct;
  if (elsewhere && !elsewhere.guildId) return elsewhere.memberIds.length > 2 ? ChannelType.Group : ChannelType.Direct;
  if (!thread) return forum ? ChannelType.Forum : ChannelType.Text;
  return thread.private ? ChannelType.PrivateThread : ChannelType.PublicThread;
}

export function wireDirectChannel(guild: Guild, id: string, recipientId: string) {
  return { id, type: ChannelType.Direct, flags: 0, recipients: [wireUser(guild, recipientId)] };
}

function denial(id: string, permissions: readonly Permission[], type: number = Overwrite.Member) {
  return { id, type, allow: "0", deny: String(permissionBits(permissions)) };
}

export function wireChannel(guild: Guild, channel: Channel) {
  const { id, name, thread, denied, hiddenFrom = [], forum } = channel;
  const common = { id, name, guild_id: guild.id, type: channelType(channel), flags: 0 };
  if (!thread) {
    const overwrites = [denial(BOT_ID, denied), ...hiddenFrom.map((personId) => denial(personId, ["ViewChannel"]))];
    const tags = forum && { available_tags: [] };
    const whole = { ...common, ...tags, position: 0, parent_id: null, permission_overwrites: overwrites };
    if (guild.botCanEnter(channel)) return whole;
    return {
      ...whole,
      name: "hidden",
      flags: MASKED,
      permission_overwrites: [denial(guild.id, ["ViewChannel"], Overwrite.Role)],
    };
  }
  const { archived, locked, autoArchive = 4320, ownerId = BOT_ID } = thread;
  const metadata = { archived, locked, auto_archive_duration: autoArchive, archive_timestamp: FOUNDED };
  return { ...common, parent_id: thread.parentId, owner_id: ownerId, thread_metadata: metadata };
}

/** Who sent an interaction, and from where. Outside servers there is a `user`, and no `member` or `guild_id`. */
export function wireOrigin(guild: Guild, person: Person, channel: Channel) {
  const { id, name, recipientId, elsewhere } = channel;
  const guildId = guildIdOf(guild, channel);
  const granted = recipientId ? ANSWER_PERMISSIONS : guild.botPermissions(channel);
  const common = {
    guild_id: guildId,
    channel_id: id,
    context: contextTypeOf(channel),
    app_permissions: String(permissionBits(granted)),
  };
  if (guildId === guild.id)
    return { ...common, channel: wireChannel(guild, channel), member: wireInvoker(guild, person) };
  const partial = { id, type: channelType(channel), flags: 0 };
  if (guildId === undefined) {
    const recipients = (elsewhere?.memberIds ?? [person.id]).map((each) => wireUser(guild, each));
    return { ...common, channel: { ...partial, recipients }, user: wireUser(guild, person.id) };
  }
  const held = [...COMMON_PERMISSIONS, "UseExternalApps" as const].filter(
    (each) => !elsewhere?.withheld.includes(each),
  );
  const member = { ...wireMember(guild, person.id), roles: [], permissions: String(permissionBits(held)) };
  return { ...common, channel: { ...partial, name, guild_id: guildId }, member };
}

export function wireRole(guild: Guild, { id, name, mentionable = false }: GuildRole) {
  return {
    id,
    name,
    mentionable,
    position: 0,
    permissions: String(permissionBits(id === guild.id ? guild.rolePermissions() : [])),
  };
}

export function wireGuild(guild: Guild) {
  const channels = [...guild.channels.values()].filter((channel) => guildIdOf(guild, channel) === guild.id);
  return {
    id: guild.id,
    name: GUILD_NAME,
    unavailable: false,
    owner_id: OWNER_ID,
    joined_at: FOUNDED,
    roles: [...guild.roles.values()].map((role) => wireRole(guild, role)),
    members: [wireMember(guild, BOT_ID)],
    channels: channels.filter(({ thread }) => !thread).map((channel) => wireChannel(guild, channel)),
    threads: wireActiveThreads(guild, channels),
  };
}

export function wireActiveThreads(guild: Guild, channels: readonly Channel[]) {
  const active = channels.filter((each) => each.thread && !each.thread.archived && guild.botCanEnter(each));
  return active.map((thread) => wireChannel(guild, thread));
}

function withoutDefaults(key: string, value: unknown): unknown {
  const isDefault = ["required", "autocomplete"].includes(key)
    ? value === false
    : Array.isArray(value) && value.length === 0;
  return isDefault ? undefined : value;
}

/** Discord does not give a command back as it was sent: it adds its own defaults, and drops those of options. */
export function wireCommand(command: Command | EntryPoint): object {
  const defaults = {
    default_member_permissions: null,
    dm_permission: true,
    contexts: null,
    integration_types: [0],
    nsfw: false,
  };
  return { version: command.id, ...defaults, ...JSON.parse(JSON.stringify(command, withoutDefaults)) };
}

export function attachmentPath({ id, name }: Attachment): string {
  return `/attachments/${id}/${encodeURIComponent(name)}`;
}

export function wireAttachment(guild: Guild, attachment: Attachment) {
  const { id, name, bytes, alt, contentType } = attachment;
  const url = guild.origin + attachmentPath(attachment);
  return { id, filename: name, size: bytes.length, description: alt, content_type: contentType, url, proxy_url: url };
}

/** An upload that a component shows is described there, and is left out of `attachments`. */
export function wireMessage(guild: Guild, message: Message) {
  const shown = mediaUrlsIn(message.components);
  return {
    id: message.id,
    channel_id: message.channelId,
    type: message.invoker?.command ? MessageType.CommandAnswer : MessageType.Plain,
    ...(message.invoker && { application_id: BOT_ID, webhook_id: BOT_ID }),
    author: wireUser(guild, message.authorId),
    timestamp: new Date(message.sentAt).toISOString(),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
    content: message.content,
    embeds: message.embeds,
    components: withMedia(message.components, (url) => {
      const upload = message.attachments.find(({ name }) => url === `attachment://${name}`);
      return upload && { url: wireAttachment(guild, upload).url, attachment_id: upload.id };
    }),
    attachments: message.attachments
      .filter(({ name }) => !shown.includes(`attachment://${name}`))
      .map((attachment) => wireAttachment(guild, attachment)),
    mentions: message.pinged.filter((id) => guild.people.has(id)).map((id) => wireUser(guild, id)),
    mention_roles: [],
    mention_everyone: message.pinged.includes("everyone"),
    flags:
      (message.ephemeral ? MessageFlag.Ephemeral : 0) |
      (message.isV2 ? MessageFlag.ComponentsV2 : 0) |
      (message.loading ? MessageFlag.Loading : 0) |
      (message.silent ? MessageFlag.Silent : 0),
  };
}
