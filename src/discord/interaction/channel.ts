import { ChannelType, type Interaction, PermissionFlagsBits, RESTJSONErrorCodes } from "discord.js";
import type { Person } from "../../games/people/players.js";
import { errorCode } from "../errors.js";
import { missingFor, type Permission } from "../permissions.js";
import { type ChannelLocation, knownVisibleAmong, nameIfVisible, visibleAmong } from "./visibility.js";

/** The channel that an interaction came from, as a place for a game. */
export interface InteractionChannel {
  readonly kind: "channel" | "thread" | "private thread" | "forum post" | "voice chat";
  /** What the bot is not in, so that it could post nothing there whatever its permissions say. */
  readonly absentFrom?: "server" | "thread";
  /** What the bot would need in order to open a game's thread in it. */
  readonly missingForThread: readonly Permission[];
  /** Whether somebody in the server cannot see it. */
  isHiddenFrom(person: Person): Promise<boolean>;
  /** Those of the server's channels and threads that the sender can read. */
  visibleAmong<T extends ChannelLocation>(locations: readonly T[]): Promise<T[]>;
  /** The same, without the threads that only Discord could say about, such as private ones. */
  knownVisibleAmong<T extends ChannelLocation>(locations: readonly T[]): T[];
  nameIfVisible(channelId: string): string | undefined;
}

function kindOf({ channel }: Interaction): InteractionChannel["kind"] {
  if (channel?.isVoiceBased()) return "voice chat";
  // The gateway tells of every channel, but of no thread that is archived, or private and without the bot.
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
