import { showUnit, unitCardLines } from "../discord/handlers/unit-card.js";
import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../discord/interaction/command.js";
import { commandScopeOf, pieceChoices, SYSTEM_OPTION, systemsThatWork } from "../discord/interaction/scope.js";
import { isAccepted } from "../engine/basics/refusal.js";

export const unitCommand = command({
  name: "unit",
  description: "Look at a unit on the board or on the roster",
  options: { name: { ...autocompleteOption("Its tag or its name"), required: true }, system: SYSTEM_OPTION },
  run: showUnit,
  async autocomplete(context, options, focused) {
    const { name, system } = options;
    if (focused === "system")
      return systemsThatWork(context, options, (scope) => isAccepted(() => unitCardLines(scope, name ?? "")));
    const { ruleset, playerView } = await commandScopeOf(context, system);
    return choicesMatching([...(playerView ? pieceChoices(playerView) : []), ...ruleset.attacks.roster], name);
  },
});
