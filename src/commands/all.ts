import type { Command, Runnable } from "../discord/interaction/command.js";
import { attack } from "./attack.js";
import { board } from "./board.js";
import { deploy } from "./deploy.js";
import { end } from "./end.js";
import { force } from "./force/index.js";
import { game } from "./game/index.js";
import { hand } from "./hand.js";
import { help } from "./help.js";
import { ladder } from "./ladder/index.js";
import { league } from "./league/index.js";
import { map } from "./map.js";
import { me } from "./me.js";
import { melee } from "./melee.js";
import { move } from "./move.js";
import { odds } from "./odds.js";
import { orders } from "./orders.js";
import { pickup } from "./pickup.js";
import { play } from "./play.js";
import { queue } from "./queue.js";
import { recon } from "./recon.js";
import { referee } from "./referee.js";
import { repair } from "./repair.js";
import { roll } from "./roll.js";
import { rules } from "./rules.js";
import { settings } from "./settings.js";
import { undo } from "./undo.js";
import { unit } from "./unit.js";
import { use } from "./use.js";

function everywhere(command: Runnable): Runnable {
  return { ...command, worksOutsideServers: true };
}

/** In the order of docs/commands.md. */
export const COMMANDS: readonly Command[] = [
  game,
  force,
  map,
  play,
  deploy,
  move,
  everywhere(attack),
  everywhere(melee),
  repair,
  recon,
  pickup,
  use,
  end,
  undo,
  queue,
  board,
  hand,
  everywhere(unit),
  everywhere(odds),
  orders,
  everywhere(rules),
  everywhere(help),
  everywhere(roll),
  ladder,
  league,
  me,
  settings,
  referee,
];
