import { sendLog } from "../../discord/handlers/replay.js";
import { command } from "../../discord/interaction/command.js";

export const gameLogCommand = command({
  name: "log",
  description: "Download the game as you know it, or all of it with its dice once it has ended",
  options: {},
  run: (context) => sendLog(context, context),
});
