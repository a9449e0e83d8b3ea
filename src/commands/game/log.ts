import { command } from "../../discord/command.js";
import { sendLog } from "../../discord/looking-back.js";

export const log = command({
  name: "log",
  description: "Download the game as you know it, or all of it with its dice once it has ended",
  options: {},
  run: (call) => sendLog(call, call),
});
