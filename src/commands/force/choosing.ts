import { declareReady, forceChoices, takeNamedForce, typeForce } from "../../discord/handlers/force.js";
import { choicesMatching } from "../../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../../discord/interaction/command.js";
import { findOwnView } from "../../discord/interaction/scope.js";
import { MAX_DRAFT_LENGTH } from "../../engine/rulesets/force-file.js";

export const forcePickCommand = command({
  name: "pick",
  description: "Take a ready-made force, or one that you saved",
  options: { name: { ...autocompleteOption("Which one"), required: true } },
  run: (context, { name }) => takeNamedForce(context, context, name),
  async autocomplete(context, { name }) {
    const playerView = await findOwnView(context);
    return playerView ? choicesMatching(forceChoices(playerView), name) : [];
  },
});

export const forceBuildCommand = command({
  name: "build",
  description: "Type a force of your own",
  options: {
    text: {
      type: "text",
      description: "In MS ERA, for example: Gundam with Shield, Ace; 2x Ball; Hand: Ambush",
      required: true,
      maxLength: MAX_DRAFT_LENGTH,
    },
  },
  run: (context, { text }) => typeForce(context, context, text),
});

export const forceReadyCommand = command({
  name: "ready",
  description: "Lock in your force",
  options: { deploy: { type: "text", description: "Automatic unless you say", choices: ["automatic", "by hand"] } },
  run: (context, { deploy }) => declareReady(context, context, deploy ? [deploy] : []),
});
