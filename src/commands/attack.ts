import { defineAttackCommand } from "../discord/handlers/typed/attack-command.js";

export const attackCommand = defineAttackCommand("attack", "Shoot, in this channel's game or as a quick roll");
