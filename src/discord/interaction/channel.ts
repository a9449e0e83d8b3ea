import { ChannelType, type Interaction, PermissionFlagsBits, RESTJSONErrorCodes } from "discord.js";
import type { Person } from "../../games/people/players.js";
import { errorCode } from "../errors.js";
import { missingFor, type Permission } from "../permissions.js";
import { type ChannelLocation, knownVisibleAmong, nameIfVisible, visibleAmong } from "./visibility.js";

/** The channel that an interaction came from, and whether a game could be played there. */
export interface InteractionChannel {
  readonly kind: "channel" | "thread" | "private thread" | "forum post" | "voice chat";
  /**
   * Set if the bot is not in the server or the thread, so that it can post nothing there whatever its permissions say.
   */
  readonly absentFrom?: "server" | "thread";
  /** The permissions that the bot lacks for opening a game's thread here. */
  readonly missingForThread: readonly Permission[];
  /** Whether a member of the server cannot see this channel. */
  isHiddenFrom(person: Person): Promise<boolean>;
  /** Filters the server's channels and threads to those that the user can read. */
  visibleAmong<T extends ChannelLocation>(locations: readonly T[]): Promise<T[]>;
  /**
   * Like `visibleAmong`, but makes no request, and so leaves out threads that only Discord could say about, such as
   * private ones.
   */
  knownVisibleAmong<T extends ChannelLocation>(locations: readonly T[]): T[];
  nameIfVisible(channelId: string): string | undefined;
}

function kindOf({ channel }: Interaction): InteractionChannel["kind"] {
  if (channel?.isVoiceBased()) return "voice chat";
  // The gateway reports every channel, but no thread that is archived, or private and without the bot.
  if (!channel) return "thread";
  if (!channel.isThread()) return "channel";
  if (channel.type === ChannelType.PrivateThread) return "private thread";
  return channel.parent?.isThreadOnly() ? "forum post" : "thread";
}

function absentFrom({ guild, channel }: Interaction): InteractionChannel["absentFrom"] {
  if (!guild) return "server";
  return channel ? undefined : "thread";
}

async function isHiddenFrom({ guild, channel }: Interaction, { discordId }: Person): Promise<boolean> {
  if (!guild || !channel || channel.isDMBased()) return false;
  try {
    // Without the members intent, cached roles are never brought up to date.
    const member = await guild.members.fetch({ user: discordId, force: true, cache: false });
    return channel.permissionsFor(member)?.has(PermissionFlagsBits.ViewChannel) === false;
  } catch (error) {
    if (errorCode(error) === RESTJSONErrorCodes.UnknownMember) return false;
    throw error;
  }
}

export function channelOfInteraction(interaction: Interaction): InteractionChannel {
  return {
    kind: kindOf(interaction),
    absentFrom: absentFrom(interaction),
    missingForThread: missingFor("new thread", interaction.appPermissions),
    isHiddenFrom: (person) => isHiddenFrom(interaction, person),
    visibleAmong: (locations) => visibleAmong(interaction, locations),
    knownVisibleAmong: (locations) => knownVisibleAmong(interaction, locations),
    nameIfVisible: (channelId) => nameIfVisible(interaction, channelId),
  };
}
