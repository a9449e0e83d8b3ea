import { defineVerbCommand } from "../discord/handlers/typed/verb-command.js";

export const deployCommand = defineVerbCommand(
  "deploy",
  "Choose where a unit starts, if you deploy by hand. Finish with /end",
  {
    unit: { fills: "unit", description: "Your unit" },
    at: { fills: "square", description: "A square in your zone, or whatever else the list offers" },
    with: { fills: "list", description: "Whatever else it asks, separated by commas" },
  },
);
