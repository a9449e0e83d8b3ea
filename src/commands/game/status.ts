import { requestLine } from "../../discord/announcements/requests.js";
import { command } from "../../discord/interaction/command.js";
import { buttonRows, panelButton } from "../../discord/messages/components.js";
import { recordButtons } from "../../discord/messages/game-buttons.js";
import { bold, escapeMarkdown, markdown, subtext } from "../../discord/messages/markdown.js";
import { lineUp } from "../../discord/messages/sides.js";
import { clockBlocks } from "../../discord/messages/times.js";
import { timeTakenNote } from "../../games/clock/time-taken.js";
import { isSeatedView, loadPlayerView, seatName, waitingFor } from "../../games/player-view.js";

export const gameStatusCommand = command({
  name: "status",
  description: "Who is playing, the score, and whom the game is waiting for",
  options: {},
  async run(context) {
    const playerView = await loadPlayerView(context.app, context, context.person);
    const { story } = playerView.ruleset;
    const isLive = playerView.status === "live";
    const timeTaken = await timeTakenNote(context.app, { gameId: playerView.gameId });
    return {
      as: "private",
      blocks: [
        ...markdown(story.briefing(playerView.view)),
        escapeMarkdown(lineUp(playerView, (seat) => seatName(playerView, seat))),
        "",
        bold(playerView.headline),
        escapeMarkdown(isLive ? waitingFor(playerView) : (playerView.outcome?.reason ?? "It has no result.")),
        ...(playerView.turn > 0 ? markdown(story.score(playerView.view)) : []),
        ...(isLive ? clockBlocks(playerView) : []),
        ...(timeTaken ? [subtext(timeTaken)] : []),
        ...playerView.proposals.map((proposal) => requestLine(playerView, proposal)),
      ],
      rows: buttonRows([
        ...(isLive && isSeatedView(playerView) ? [panelButton(playerView.gameId)] : []),
        ...recordButtons(playerView.gameId),
      ]),
    };
  },
});
