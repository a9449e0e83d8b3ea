import { attackCommand } from "../discord/handlers/typed/attack-command.js";

export const melee = attackCommand("melee", "Fight hand to hand, in this channel's game or as a quick roll");
