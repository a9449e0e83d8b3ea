import { defineVerbCommand } from "../discord/handlers/typed/verb-command.js";

export const repairCommand = defineVerbCommand("repair", "Repair a unit, or work Resources", {
  unit: { fills: "unit", description: "Who does the work" },
  target: { fills: "target", description: "Itself, a friend next to it, or Resources" },
});
