import { defineVerbCommand } from "../discord/handlers/typed/verb-command.js";

export const pickupCommand = defineVerbCommand("pickup", "Pick up something next to a unit", {
  unit: { fills: "unit", description: "Your unit" },
  target: { fills: "target", description: "What to pick up" },
  with: { fills: "list", description: "What to take from a Weapons Cache" },
});
