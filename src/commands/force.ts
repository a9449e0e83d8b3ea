import { type CommandGroup, command, suggested } from "../discord/command.js";
import { declareReady, takeReadyMade, typeForce } from "../discord/mustering.js";
import { MAX_DRAFT_LENGTH } from "../discord/screens/force.js";
import { findSeat } from "../discord/subject.js";
import { matching } from "../discord/suggestions.js";

const pick = command({
  name: "pick",
  description: "Take a ready-made force",
  options: { name: { ...suggested("Which one"), required: true } },
  run: (call, { name }) => takeReadyMade(call, call, name),
  async suggest(call, { name }) {
    const sitting = await findSeat(call);
    return sitting ? matching(sitting.ruleset.forces.readyMade(sitting.view), name) : [];
  },
});

const build = command({
  name: "build",
  description: "Type a force of your own",
  options: {
    list: {
      type: "text",
      description: "For example: Gundam with Shield, Ace; 2x Ball; Hand: Ambush",
      required: true,
      maxLength: MAX_DRAFT_LENGTH,
    },
  },
  run: (call, { list }) => typeForce(call, call, list),
});

const ready = command({
  name: "ready",
  description: "Lock in your force",
  options: { deploy: { type: "text", description: "Automatic unless you say", choices: ["automatic", "by hand"] } },
  run: (call, { deploy }) => declareReady(call, call, deploy ? [deploy] : []),
});

export const force: CommandGroup = {
  name: "force",
  description: "Choose your force, in secret",
  subcommands: [pick, build, ready],
};
