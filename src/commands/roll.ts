import { plainRoll } from "../discord/handlers/quick-rolls.js";
import { command } from "../discord/interaction/command.js";

export const roll = command({
  name: "roll",
  description: "Roll any dice",
  options: {
    dice: { type: "text", description: "Dice and numbers, then any comment: 3d6+1 initiative", required: true },
  },
  run: (call, { dice }) => plainRoll(call, dice),
});
