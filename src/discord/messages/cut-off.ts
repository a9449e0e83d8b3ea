import type { Obstacle } from "../../games/locations/location.js";
import type { PlayerView } from "../../games/player-view.js";

export const OBSTACLE_WORDS: Readonly<Record<Obstacle, string>> = {
  deleted: "Its channel was deleted",
  locked: "Its thread is locked, and only a moderator can unlock it",
  forbidden: "I am not allowed to post in its channel",
  threadless: "Discord would not open its thread",
  removed: "I was removed from the server",
  outage: "Discord has lost touch with the server",
};

/** Says why the bot cannot post in the game's channel, and what to do, as markdown. */
export function cutOffBlocks({ location: { obstacle } }: PlayerView): string[] {
  if (!obstacle) return [];
  return [`-# ⚠ ${OBSTACLE_WORDS[obstacle]}. No time is running. Take it up in another channel with /game move-here.`];
}
