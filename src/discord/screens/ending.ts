import type { PlayerView } from "../../games/player-view.js";
import { winnerBlocks } from "../announcements/result.js";
import { buttonRows } from "../messages/components.js";
import { resultButtons } from "../messages/game-buttons.js";
import type { Post } from "../messages/post.js";

/**
 * The reply to whoever has just ended a game. It can land below the channel's result, so it ends with the same winner
 * and buttons.
 */
export function endingScreen(playerView: PlayerView, words: string): Post {
  return { blocks: [words, ...winnerBlocks(playerView)], rows: buttonRows(resultButtons(playerView)) };
}
