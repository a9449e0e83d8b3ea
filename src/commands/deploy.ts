import { verbCommand } from "../discord/handlers/typed/verb-command.js";

export const deploy = verbCommand("deploy", "Choose where a unit starts, if you deploy by hand. Finish with /end", {
  unit: { fills: "unit", description: "Your unit" },
  at: { fills: "square", description: "A square such as F16, or “aboard GAL1”" },
  with: { fills: "list", description: "Anything else that it asks, such as a starting form" },
});
