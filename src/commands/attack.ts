import { attackCommand } from "../discord/handlers/typed/attack-command.js";

export const attack = attackCommand("attack", "Shoot, in this channel's game or as a quick roll");
