import { declareReady, forceChoices, takeNamedForce, typeForce } from "../../discord/handlers/force.js";
import { command, suggested } from "../../discord/interaction/command.js";
import { findSeat } from "../../discord/interaction/subject.js";
import { matching } from "../../discord/interaction/suggestions.js";
import { MAX_DRAFT_LENGTH } from "../../engine/skirmish/forces/force-file.js";

export const pick = command({
  name: "pick",
  description: "Take a ready-made force, or one that you saved",
  options: { name: { ...suggested("Which one"), required: true } },
  run: (call, { name }) => takeNamedForce(call, call, name),
  async suggest(call, { name }) {
    const sitting = await findSeat(call);
    return sitting ? matching(forceChoices(sitting), name) : [];
  },
});

export const build = command({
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
  run: (call, { text }) => typeForce(call, call, text),
});

export const ready = command({
  name: "ready",
  description: "Lock in your force",
  options: { deploy: { type: "text", description: "Automatic unless you say", choices: ["automatic", "by hand"] } },
  run: (call, { deploy }) => declareReady(call, call, deploy ? [deploy] : []),
});
