import type { Command, LeafCommand } from "../discord/interaction/command.js";
import { withSayOption } from "../discord/interaction/saying.js";
import { attackCommand } from "./attack.js";
import { boardCommand } from "./board.js";
import { deployCommand } from "./deploy.js";
import { endCommand } from "./end.js";
import { forceCommands } from "./force/index.js";
import { gameCommands } from "./game/index.js";
import { handCommand } from "./hand.js";
import { hangarCommands } from "./hangar.js";
import { helpCommand } from "./help.js";
import { ladderCommands } from "./ladder/index.js";
import { leagueCommands } from "./league/index.js";
import { mapCommands } from "./map.js";
import { meCommand } from "./me.js";
import { meleeCommand } from "./melee.js";
import { moveCommand } from "./move.js";
import { narrateCommand } from "./narrate.js";
import { oddsCommand } from "./odds.js";
import { ordersCommand } from "./orders.js";
import { pickupCommand } from "./pickup.js";
import { playCommand } from "./play.js";
import { queueCommands } from "./queue.js";
import { reconCommand } from "./recon.js";
import { refereeCommands } from "./referee.js";
import { repairCommand } from "./repair.js";
import { rollCommand } from "./roll.js";
import { rulesCommand } from "./rules.js";
import { settingsCommand } from "./settings.js";
import { undoCommand } from "./undo.js";
import { unitCommand } from "./unit.js";
import { useCommand } from "./use.js";

function everywhere(command: LeafCommand): LeafCommand {
  return { ...command, worksOutsideServers: true };
}

/** Every command, in the order of docs/commands.md. */
export const SLASH_COMMANDS: readonly Command[] = [
  gameCommands,
  forceCommands,
  { ...hangarCommands, subcommands: hangarCommands.subcommands.map(everywhere) },
  mapCommands,
  playCommand,
  withSayOption(deployCommand, "A line for your side to say. Everybody sees it, but not the deployment"),
  withSayOption(moveCommand),
  everywhere(withSayOption(attackCommand)),
  everywhere(withSayOption(meleeCommand)),
  withSayOption(repairCommand),
  withSayOption(reconCommand),
  withSayOption(pickupCommand),
  withSayOption(useCommand),
  withSayOption(endCommand),
  narrateCommand,
  undoCommand,
  queueCommands,
  boardCommand,
  handCommand,
  everywhere(unitCommand),
  everywhere(oddsCommand),
  ordersCommand,
  everywhere(rulesCommand),
  everywhere(helpCommand),
  everywhere(withSayOption(rollCommand, "A line for you to say with the roll")),
  ladderCommands,
  leagueCommands,
  meCommand,
  settingsCommand,
  refereeCommands,
];
