import { type Client, RESTJSONErrorCodes as Codes } from "discord.js";
import type { GameLocation, Obstacle } from "../../games/locations/location.js";
import { errorCode, errorStatus } from "../errors.js";
import { missingFor } from "../permissions.js";

interface ChannelAccess {
  readonly obstacle?: Obstacle;
  /** An archived thread is no obstacle, as a message reopens it. */
  readonly isArchived?: boolean;
}

const REFUSING_STATUSES: readonly unknown[] = [400, 403, 404, 413];

/** Returns the obstacle that a failed request shows, or nothing if the failure may be temporary. */
export function obstacleBehind(error: unknown): Obstacle | undefined {
  if (errorCode(error) === Codes.UnknownChannel) return "deleted";
  if (errorCode(error) === Codes.ThreadLocked) return "locked";
  return REFUSING_STATUSES.includes(errorStatus(error)) ? "forbidden" : undefined;
}

/**
 * Checks whether a game can be played in its channel. The gateway has usually told the client all that this needs,
 * except about an archived thread. Trying a post would not do: with Manage Threads the bot can post in a thread that is
 * locked to the players.
 */
export async function checkChannelAccess(client: Client, location: GameLocation): Promise<ChannelAccess> {
  const guild = client.guilds.cache.get(location.guildId);
  if (!guild) return { obstacle: "removed" };
  if (!guild.available) return { obstacle: "outage" };
  if (location.obstacle === "deleted") return { obstacle: "deleted" };
  try {
    const channel =
      guild.channels.cache.get(location.channelId) ?? (await guild.channels.fetch(location.channelId, { force: true }));
    if (!channel) return {};
    const thread = channel.isThread() ? channel : undefined;
    if (thread?.locked) return { obstacle: "locked" };
    const granted = guild.members.me && channel.permissionsFor(guild.members.me);
    const place = location.needsThread ? "new thread" : "channel";
    if (granted && missingFor(thread ? "thread" : place, granted).length > 0) return { obstacle: "forbidden" };
    return { isArchived: thread?.archived === true };
  } catch (error) {
    const obstacle = obstacleBehind(error);
    if (!obstacle) throw error;
    return { obstacle };
  }
}
