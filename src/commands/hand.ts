import { command } from "../discord/interaction/command.js";
import { handScreen } from "../discord/screens/hand.js";
import { loadSeatedView } from "../games/player-view.js";

export const handCommand = command({
  name: "hand",
  description: "See your secret cards and the blips that you have scanned",
  options: {},
  async run(context) {
    return { as: "private", ...handScreen(await loadSeatedView(context.app, context, context.person)) };
  },
});
