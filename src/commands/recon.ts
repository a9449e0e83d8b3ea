import { defineVerbCommand } from "../discord/handlers/typed/verb-command.js";

export const reconCommand = defineVerbCommand("recon", "Scan a face-down blip. Only you see the result", {
  unit: { fills: "unit", description: "Your Recon unit" },
  target: { fills: "target", description: "The blip, by its number" },
});
