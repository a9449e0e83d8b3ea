import { openPanel, openRecap } from "../discord/handlers/panel.js";
import { command } from "../discord/interaction/command.js";

export const playCommand = command({
  name: "play",
  description: "Open your private panel, which plays the whole game by buttons",
  options: { recap: { type: "boolean", description: "Instead, tell in full what has happened since your last turn" } },
  run: (context, { recap }) => (recap ? openRecap(context, context) : openPanel(context, context)),
});
