import type { Game as GameRow, Obstacle } from "../../generated/sqlite/client.js";

export type { Obstacle };

/** Where a game is played. All of this is public. */
export interface GameLocation {
  readonly guildId: string;
  readonly channelId: string;
  /** The channel that holds the game's thread or forum post. */
  readonly parentId?: string;
  /** The game is to have a thread in `channelId`, which delivery opens before it posts anything. */
  readonly needsThread: boolean;
  /** The message from which the bot started the game's thread. */
  readonly starterId?: string;
  /** Why the bot cannot reach the game's channel. A game with an obstacle is "cut off". */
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

/**
 * Returns a location's columns. A game that has ended or still needs its thread leaves the channel free, and only a
 * live game keeps an obstacle.
 */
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
