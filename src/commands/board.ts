import { command } from "../discord/interaction/command.js";
import { canAttach } from "../discord/interaction/context.js";
import { button, buttonRows, panelButton } from "../discord/messages/components.js";
import { bold } from "../discord/messages/markdown.js";
import { fullPictureOf, textBoardScreen } from "../discord/screens/board.js";
import { scoreLine } from "../discord/screens/status.js";
import { isSeated, loadSitting } from "../games/sitting.js";

export const boardCommand = command({
  name: "board",
  description: "See the board, with the blips that you have scanned",
  options: { "as-text": { type: "boolean", description: "In words and letters, without a picture" } },
  async run(context, { "as-text": asText }) {
    const sitting = await loadSitting(context.games, context, context.person);
    if (asText || !canAttach(context)) return { as: "private", ...textBoardScreen(sitting) };
    const { gameId } = sitting;
    return {
      as: "private",
      blocks: [bold(sitting.headline), scoreLine(sitting)],
      rows: buttonRows([...(isSeated(sitting) ? [panelButton(gameId)] : []), button("Text board", ["text", gameId])]),
      picture: await fullPictureOf(sitting, context.person.discordId),
    };
  },
});
