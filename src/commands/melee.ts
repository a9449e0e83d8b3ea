import { defineAttackCommand } from "../discord/handlers/typed/attack-command.js";

export const meleeCommand = defineAttackCommand(
  "melee",
  "Fight hand to hand, in this channel's game or as a quick roll",
);
