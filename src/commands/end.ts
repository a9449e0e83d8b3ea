import { defineVerbCommand } from "../discord/handlers/typed/verb-command.js";

export const endCommand = defineVerbCommand("end", "End your turn or your unit's activation, or finish deploying", {
  unit: { fills: "unit", description: "In games that alternate units: the one that does nothing, if none has acted" },
});
