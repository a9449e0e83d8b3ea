import { narrateByCommand } from "../discord/handlers/narrate.js";
import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../discord/interaction/command.js";
import { sayOption } from "../discord/interaction/saying.js";
import { findOwnView } from "../discord/interaction/scope.js";
import { speakerChoices } from "../discord/screens/narrate.js";

export const narrateCommand = command({
  name: "narrate",
  description: "Add a line to the game's story, in or out of your turn",
  options: {
    say: { ...sayOption("The line, which everybody sees"), required: true },
    as: autocompleteOption("The pilot or unit that speaks, if not your side"),
  },
  run: (context, options) => narrateByCommand(context, options.say, options.as),
  async autocomplete(context, options) {
    const playerView = await findOwnView(context);
    return playerView ? choicesMatching(speakerChoices(playerView), options.as) : [];
  },
});
