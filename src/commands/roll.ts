import { plainRoll } from "../discord/handlers/quick-rolls.js";
import { command } from "../discord/interaction/command.js";
import { MAX_LENGTH } from "../engine/plain-dice/index.js";

export const rollCommand = command({
  name: "roll",
  description: "Roll any dice",
  options: {
    dice: {
      type: "text",
      description: "Such as 3d6+1 initiative, 4d6kh3, 3d6! or 5d6 t4. Type help for more",
      required: true,
      maxLength: MAX_LENGTH,
    },
  },
  run: (context, { dice }) => plainRoll(context, dice),
});
