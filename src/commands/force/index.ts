import type { CommandGroup } from "../../discord/interaction/command.js";
import { build, pick, ready } from "./choosing.js";
import { exportText, importText, list, remove, save, show } from "./saved.js";

export const force: CommandGroup = {
  name: "force",
  description: "Choose your force in secret, and keep forces between games",
  subcommands: [pick, build, ready, save, list, show, remove, exportText, importText],
};
