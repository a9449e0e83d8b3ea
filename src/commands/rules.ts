import { askRules, MAX_QUESTION_LENGTH, suggestRules } from "../discord/handlers/rules.js";
import { command, suggested } from "../discord/interaction/command.js";
import { SYSTEM_OPTION } from "../discord/interaction/subject.js";
import { suggestSystems } from "../discord/interaction/suggestions.js";

export const rules = command({
  name: "rules",
  description: "Ask a rules question, or look up a card, blip or unit",
  options: {
    topic: { ...suggested("A question, a topic or a rule's id. It can name a game."), maxLength: MAX_QUESTION_LENGTH },
    system: SYSTEM_OPTION,
  },
  run: (call, { topic = "", system }) => askRules(call, topic, system),
  async suggest(call, { topic = "", system }, focused) {
    return focused === "system" ? suggestSystems(system) : suggestRules(call, topic, system);
  },
});
