import type { Game as GameRow, Obstacle } from "../../generated/sqlite/client.js";

export type { Obstacle };

/** Where a game is played. All of this is public. */
export interface GameLocation {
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
export type NewLocation = Omit<GameLocation, "starterId" | "obstacle">;

export const LOCATION_COLUMNS = {
  guildId: true,
  channelId: true,
  parentId: true,
  needsThread: true,
  starterId: true,
  obstacle: true,
} as const;

export type LocationRow = Pick<GameRow, keyof typeof LOCATION_COLUMNS>;

export function locationOf({
  guildId,
  channelId,
  parentId,
  needsThread,
  starterId,
  obstacle,
}: LocationRow): GameLocation {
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
export function locationRow(location: GameLocation, isLive: boolean): LocationRow & Pick<GameRow, "liveChannelId"> {
  const { guildId, channelId, parentId = null, needsThread, starterId = null, obstacle = null } = location;
  const liveChannelId = isLive && !needsThread ? channelId : null;
  return { guildId, channelId, parentId, needsThread, starterId, obstacle: isLive ? obstacle : null, liveChannelId };
}

export function isReachable({ needsThread, obstacle }: GameLocation): boolean {
  return !needsThread && obstacle === undefined;
}

export interface LocatedGame extends GameLocation {
  readonly gameId: string;
}
