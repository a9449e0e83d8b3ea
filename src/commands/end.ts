import { verbCommand } from "../discord/verb-command.js";

export const end = verbCommand("end", "End your turn, or finish deploying", {});
