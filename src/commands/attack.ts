import { attackCommand } from "../discord/attack-command.js";

export const attack = attackCommand("attack", "Shoot, in this channel's game or as a quick roll");
