import { modelChoices } from "../discord/handlers/typed/own-models.js";
import { showUnit, unitMeant } from "../discord/handlers/unit-card.js";
import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../discord/interaction/command.js";
import { pieceChoices, SYSTEM_OPTION, systemsThatWork, unitScopeOf } from "../discord/interaction/scope.js";
import { isAccepted } from "../engine/basics/refusal.js";

export const unitCommand = command({
  name: "unit",
  description: "Look at a unit on the board, on the roster or in your hangar",
  options: { name: { ...autocompleteOption("Its tag or its name"), required: true }, system: SYSTEM_OPTION },
  run: showUnit,
  async autocomplete(context, options, focused) {
    const { name, system } = options;
    if (focused === "system")
      return systemsThatWork(context, options, (scope) => isAccepted(() => unitMeant(scope, name ?? "")));
    const scope = await unitScopeOf(context, system);
    const { ruleset, playerView } = scope;
    return choicesMatching(
      [...(playerView ? pieceChoices(playerView) : []), ...modelChoices(scope), ...ruleset.attacks.roster],
      name,
    );
  },
});
