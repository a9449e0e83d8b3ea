import { autocompleteSystems } from "../discord/interaction/autocomplete-choices.js";
import { command } from "../discord/interaction/command.js";
import { commandScopeOf, SYSTEM_OPTION } from "../discord/interaction/scope.js";
import type { HelpControl } from "../discord/messages/controls.js";
import { helpScreen } from "../discord/screens/help.js";
import { isSeatedView } from "../games/player-view.js";

export const helpCommand = command({
  name: "help",
  description: "How to play, a phone's screen at a time",
  options: { system: SYSTEM_OPTION },
  async run(context, { system }) {
    const { ruleset, playerView } = await commandScopeOf(context, system);
    const gameId = playerView && isSeatedView(playerView) ? playerView.gameId : "";
    const control: HelpControl = ["help", gameId, ruleset.id, "start", 0];
    return { as: "private", ...helpScreen(context, ruleset, control) };
  },
  autocomplete: async (_, { system }) => autocompleteSystems(system),
});
