import type { Game as GameRow, Obstacle } from "../../generated/sqlite/client.js";

export type { Obstacle };

/** Where a game is played. All of this is public. */
export interface Venue {
  readonly guildId: string;
  readonly channelId: string;
  /** The channel that its thread or forum post is in. */
  readonly parentId?: string;
  /** It is to have a thread in `channelId`, which delivery opens before it posts anything. */
  readonly needsThread: boolean;
  /** The message that its own thread hangs from. */
  readonly starterId?: string;
  /** Why it cannot be reached there. */
  readonly obstacle?: Obstacle;
}

/** Where a game is started, or moved to. */
export type Destination = Omit<Venue, "starterId" | "obstacle">;

export const VENUE_COLUMNS = {
  guildId: true,
  channelId: true,
  parentId: true,
  needsThread: true,
  starterId: true,
  obstacle: true,
} as const;

export type VenueRow = Pick<GameRow, keyof typeof VENUE_COLUMNS>;

export function venueOf({ guildId, channelId, parentId, needsThread, starterId, obstacle }: VenueRow): Venue {
  return {
    guildId,
    channelId,
    parentId: parentId ?? undefined,
    needsThread,
    starterId: starterId ?? undefined,
    obstacle: obstacle ?? undefined,
  };
}

/** A game that has ended, or that waits for its thread, leaves the channel free. Only a live game is cut off. */
export function venueRow(venue: Venue, isLive: boolean): VenueRow & Pick<GameRow, "liveChannelId"> {
  const { guildId, channelId, parentId = null, needsThread, starterId = null, obstacle = null } = venue;
  const liveChannelId = isLive && !needsThread ? channelId : null;
  return { guildId, channelId, parentId, needsThread, starterId, obstacle: isLive ? obstacle : null, liveChannelId };
}

export function isReachable({ needsThread, obstacle }: Venue): boolean {
  return !needsThread && obstacle === undefined;
}
