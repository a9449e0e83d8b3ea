import { command } from "../discord/command.js";
import { openPanel } from "../discord/presses.js";

export const play = command({
  name: "play",
  description: "Open your private panel, which plays the whole game by buttons",
  options: {},
  run: (call) => openPanel(call, call),
});
