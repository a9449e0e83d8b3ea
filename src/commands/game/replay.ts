import { replayTurn } from "../../discord/handlers/replay.js";
import { command } from "../../discord/interaction/command.js";

export const gameReplayCommand = command({
  name: "replay",
  description: "Step through this channel's game, or its last one, turn by turn",
  options: {
    turn: { type: "integer", description: "The turn to start at. By default 0, which is set-up", min: 0 },
    page: { type: "integer", description: "For a turn too long for one message", min: 1 },
  },
  run: (context, { turn = 0, page = 1 }) => replayTurn(context, turn, page),
});
