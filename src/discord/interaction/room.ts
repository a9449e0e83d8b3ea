import { ChannelType, type Interaction, PermissionFlagsBits, RESTJSONErrorCodes } from "discord.js";
import type { Person } from "../../games/people/players.js";
import { errorCode } from "../errors.js";
import { missingFor, type Permission } from "../permissions.js";

/** The channel that an interaction came from, as a place for a game. */
export interface Room {
  readonly kind: "channel" | "thread" | "private thread" | "forum post" | "voice chat";
  /** Why the bot could post nothing there, whatever its permissions say. */
  readonly whyShutOut?: string;
  /** What the bot would need in order to open a game's thread in it. */
  readonly missingForThread: readonly Permission[];
  /** Whether somebody in the server cannot see it. */
  isHiddenFrom(person: Person): Promise<boolean>;
}

function kindOf({ channel }: Interaction): Room["kind"] {
  if (channel?.isVoiceBased()) return "voice chat";
  // The gateway tells of every channel, but of no thread that is archived, or private and without the bot.
  if (!channel) return "thread";
  if (!channel.isThread()) return "channel";
  if (channel.type === ChannelType.PrivateThread) return "private thread";
  return channel.parent?.isThreadOnly() ? "forum post" : "thread";
}

function whyShutOut({ guild, channel }: Interaction): string | undefined {
  if (!guild)
    return "Only my commands were added to this server, so I can't post a game. Ask a moderator to invite me with the link that the bot's host has.";
  if (!channel) return "I am not in this thread, so I can't post a game here. Mention me in it, then try again.";
  return undefined;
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

export function roomOf(interaction: Interaction): Room {
  return {
    kind: kindOf(interaction),
    whyShutOut: whyShutOut(interaction),
    missingForThread: missingFor("new thread", interaction.appPermissions),
    isHiddenFrom: (person) => isHiddenFrom(interaction, person),
  };
}
