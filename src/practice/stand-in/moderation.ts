import type { Channels } from "./channels.js";
import type { GatewayServer } from "./gateway.js";
import type { Guild } from "./guild.js";
import { blankMessage } from "./messages.js";
import type { Channel, Message, Person } from "./model.js";
import type { Permission } from "./protocol.js";
import { wireActiveThreads, wireGuild, wireRole } from "./wire.js";

/** Things that people, or Discord, do to a server and its channels without asking the bot. */
export function moderation(guild: Guild, channels: Channels, gateway: GatewayServer) {
  return {
    addChannel(name: string, { id = guild.nextId(), forum = false } = {}): Channel {
      const channel = { id, name, denied: [], forum };
      guild.channels.set(id, channel);
      channels.announce("CHANNEL_CREATE", channel);
      return channel;
    },

    /** Opens a person's own thread, or in a forum their post, which shares its id with its first message. */
    addThread(person: Person, parent: Channel, name: string, { isPrivate = false } = {}): Channel {
      if (parent.thread || parent.recipientId) throw new Error("Only a channel or a forum holds threads.");
      const id = guild.nextId();
      const thread = channels.addThread(id, name, {
        parentId: parent.id,
        private: isPrivate && !parent.forum,
        ownerId: person.id,
      });
      if (parent.forum) guild.put({ ...blankMessage(guild, id), id, authorId: person.id, content: name, text: name });
      return thread;
    },

    /**
     * Deletes a channel with its threads and all their messages. The bot is told only of the channel's own deletion.
     */
    deleteChannel(channel: Channel): void {
      for (const each of guild.channels.values())
        if (each.id === channel.id || each.thread?.parentId === channel.id) guild.channels.delete(each.id);
      for (const message of guild.messages.values()) if (!guild.channels.has(message.channelId)) guild.remove(message);
      channels.announce(channel.thread ? "THREAD_DELETE" : "CHANNEL_DELETE", channel);
    },

    /**
     * A bot with only the Guilds intent is not told of the deletion. A thread outlives the message that it was opened
     * on.
     */
    deleteMessage(message: Message): void {
      guild.remove(message);
    },

    /** Replaces what the bot is denied in a channel and its threads. An empty list gives everything back. */
    deny(channel: Channel, permissions: readonly Permission[]): void {
      const wasShutOut = !guild.botCanEnter(channel);
      channel.denied = permissions;
      channels.announce("CHANNEL_UPDATE", channel);
      if (!wasShutOut || !guild.botCanEnter(channel)) return;
      const inside = [...guild.channels.values()].filter(({ thread }) => thread?.parentId === channel.id);
      const threads = wireActiveThreads(guild, inside);
      gateway.dispatch("THREAD_LIST_SYNC", { guild_id: guild.id, channel_ids: [channel.id], threads, members: [] });
    },

    /** Replaces what the bot's roles lack in the whole server. */
    withhold(permissions: readonly Permission[]): void {
      guild.withheld = permissions;
      const role = wireRole(guild, { id: guild.id, name: "@everyone" });
      gateway.dispatch("GUILD_ROLE_UPDATE", { guild_id: guild.id, role });
    },

    /** Replaces who may not see a channel and its threads. */
    hide(channel: Channel, people: readonly Person[]): void {
      channel.hiddenFrom = people.map(({ id }) => id);
      channels.announce("CHANNEL_UPDATE", channel);
    },

    archive(thread: Channel, { locked = false } = {}): void {
      channels.setArchived(thread, true, locked);
    },

    /** Unarchives a thread, and unlocks it too. */
    reopen(thread: Channel): void {
      channels.setArchived(thread, false);
    },

    refuseOldEdits(isRefusing = true): void {
      guild.refusesOldEdits = isRefusing;
    },

    closeDirects(person: Person, isClosed = true): void {
      if (isClosed) guild.closedDirects.add(person.id);
      else guild.closedDirects.delete(person.id);
    },

    /** The person leaves the server. A bot without the members intent is not told. */
    leave(person: Person): void {
      guild.departed.add(person.id);
    },

    /** Removes the bot from the server, adds it again, or starts an outage of the server. */
    setStanding(standing: Guild["standing"], { hasCommandsAlone = false } = {}): void {
      guild.hasCommandsAlone = hasCommandsAlone;
      guild.standing = standing;
      if (standing === "member") gateway.dispatch("GUILD_CREATE", wireGuild(guild));
      else gateway.dispatch("GUILD_DELETE", { id: guild.id, unavailable: standing === "unavailable" || undefined });
      guild.changed();
    },
  };
}
