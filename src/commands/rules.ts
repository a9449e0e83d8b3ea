import { askRules, autocompleteRules, MAX_QUESTION_LENGTH } from "../discord/handlers/rules.js";
import { autocompleteSystems } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../discord/interaction/command.js";
import { SYSTEM_OPTION } from "../discord/interaction/scope.js";

export const rulesCommand = command({
  name: "rules",
  description: "Ask a rules question, or look up a card, blip or unit",
  options: {
    topic: {
      ...autocompleteOption("A question, a topic or a rule's id. It can name a game."),
      maxLength: MAX_QUESTION_LENGTH,
    },
    system: SYSTEM_OPTION,
  },
  run: (context, { topic = "", system }) => askRules(context, topic, system),
  async autocomplete(context, { topic = "", system }, focused) {
    return focused === "system" ? autocompleteSystems(system) : autocompleteRules(context, topic, system);
  },
});
