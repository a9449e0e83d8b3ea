import { command } from "../discord/interaction/command.js";
import { handScreen } from "../discord/screens/hand.js";
import { loadPlayerSitting } from "../games/sitting.js";

export const handCommand = command({
  name: "hand",
  description: "See your secret cards and the blips that you have scanned",
  options: {},
  async run(context) {
    return { as: "private", ...handScreen(await loadPlayerSitting(context.games, context, context.person)) };
  },
});
