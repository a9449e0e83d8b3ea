import type { CommandGroup } from "../../discord/interaction/command.js";
import { forceBuildCommand, forcePickCommand, forceReadyCommand } from "./choosing.js";
import {
  forceExportCommand,
  forceImportCommand,
  forceListCommand,
  forceRemoveCommand,
  forceSaveCommand,
  forceShowCommand,
} from "./saved.js";

export const forceCommands: CommandGroup = {
  name: "force",
  description: "Choose your force in secret, and keep forces between games",
  subcommands: [
    forcePickCommand,
    forceBuildCommand,
    forceReadyCommand,
    forceSaveCommand,
    forceListCommand,
    forceShowCommand,
    forceRemoveCommand,
    forceExportCommand,
    forceImportCommand,
  ],
};
