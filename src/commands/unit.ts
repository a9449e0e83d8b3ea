import { showUnit, unitCard } from "../discord/handlers/unit-card.js";
import { command, suggested } from "../discord/interaction/command.js";
import { pieceChoices, SYSTEM_OPTION, subjectOf, systemsThatWork } from "../discord/interaction/subject.js";
import { matching } from "../discord/interaction/suggestions.js";
import { isAccepted } from "../engine/basics/refusal.js";

export const unit = command({
  name: "unit",
  description: "Look at a unit on the board or on the roster",
  options: { name: { ...suggested("Its tag or its name"), required: true }, system: SYSTEM_OPTION },
  run: showUnit,
  async suggest(call, options, focused) {
    const { name, system } = options;
    if (focused === "system")
      return systemsThatWork(call, options, (subject) => isAccepted(() => unitCard(subject, name ?? "")));
    const { ruleset, sitting } = await subjectOf(call, system);
    return matching([...(sitting ? pieceChoices(sitting) : []), ...ruleset.attacks.roster], name);
  },
});
