import { command } from "../discord/interaction/command.js";
import { canAttach } from "../discord/interaction/context.js";
import { button, buttonRows, panelButton } from "../discord/messages/components.js";
import { bold } from "../discord/messages/markdown.js";
import { fullPictureOf, textBoardScreen } from "../discord/screens/board.js";
import { scoreLine } from "../discord/screens/status.js";
import { isSeatedView, loadPlayerView } from "../games/player-view.js";

export const boardCommand = command({
  name: "board",
  description: "See the board, with the blips that you have scanned",
  options: { "as-text": { type: "boolean", description: "In words and letters, without a picture" } },
  async run(context, { "as-text": asText }) {
    const playerView = await loadPlayerView(context.app, context, context.person);
    if (asText || !canAttach(context)) return { as: "private", ...textBoardScreen(playerView) };
    const { gameId } = playerView;
    return {
      as: "private",
      blocks: [bold(playerView.headline), scoreLine(playerView)],
      rows: buttonRows([
        ...(isSeatedView(playerView) ? [panelButton(gameId)] : []),
        button("Text board", ["text", gameId]),
      ]),
      picture: await fullPictureOf(playerView, context.person.discordId),
    };
  },
});
