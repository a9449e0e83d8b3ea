import { command } from "../discord/interaction/command.js";
import { SYSTEM_OPTION, subjectOf } from "../discord/interaction/subject.js";
import { suggestSystems } from "../discord/interaction/suggestions.js";
import type { HelpControl } from "../discord/messages/controls.js";
import { helpScreen } from "../discord/screens/help.js";
import { isSeated } from "../games/sitting.js";

export const help = command({
  name: "help",
  description: "How to play, a phone's screen at a time",
  options: { system: SYSTEM_OPTION },
  async run(call, { system }) {
    const { ruleset, sitting } = await subjectOf(call, system);
    const gameId = sitting && isSeated(sitting) ? sitting.gameId : "";
    const control: HelpControl = ["help", gameId, ruleset.id, "start", 0];
    return { as: "private", ...helpScreen(call, ruleset, control) };
  },
  suggest: async (_, { system }) => suggestSystems(system),
});
