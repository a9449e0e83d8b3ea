import { requestLine } from "../../discord/announcements/requests.js";
import { command } from "../../discord/interaction/command.js";
import { buttonRows, panelButton } from "../../discord/messages/components.js";
import { recordButtons } from "../../discord/messages/game-buttons.js";
import { bold, escapeMarkdown, markdown, subtext } from "../../discord/messages/markdown.js";
import { lineUp } from "../../discord/messages/sides.js";
import { clockBlocks } from "../../discord/messages/times.js";
import { timeTakenNote } from "../../games/clock/time-taken.js";
import { isSeated, loadSitting, seatName, waitingFor } from "../../games/sitting.js";

export const gameStatusCommand = command({
  name: "status",
  description: "Who is playing, the score, and whom the game is waiting for",
  options: {},
  async run(context) {
    const sitting = await loadSitting(context.games, context, context.person);
    const { story } = sitting.ruleset;
    const isLive = sitting.status === "live";
    const timeTaken = await timeTakenNote(context.games, { gameId: sitting.gameId });
    return {
      as: "private",
      blocks: [
        ...markdown(story.briefing(sitting.view)),
        escapeMarkdown(lineUp(sitting, (seat) => seatName(sitting, seat))),
        "",
        bold(sitting.headline),
        escapeMarkdown(isLive ? waitingFor(sitting) : (sitting.outcome?.reason ?? "It has no result.")),
        ...(sitting.turn > 0 ? markdown(story.score(sitting.view)) : []),
        ...(isLive ? clockBlocks(sitting) : []),
        ...(timeTaken ? [subtext(timeTaken)] : []),
        ...sitting.proposals.map((proposal) => requestLine(sitting, proposal)),
      ],
      rows: buttonRows([
        ...(isLive && isSeated(sitting) ? [panelButton(sitting.gameId)] : []),
        ...recordButtons(sitting.gameId),
      ]),
    };
  },
});
