import type { CommandGroup } from "../../discord/interaction/command.js";
import { list } from "./list.js";
import { log } from "./log.js";
import { moveHere } from "./move-here.js";
import { newGame } from "./new.js";
import { replay } from "./replay.js";
import { accept, decline, draw, overdue, pause, resume } from "./requests.js";
import { cancel, concedeGame, joinGame, substitute } from "./seats.js";
import { status } from "./status.js";

export const game: CommandGroup = {
  name: "game",
  description: "Start, join and end games",
  subcommands: [
    newGame,
    joinGame,
    status,
    list,
    replay,
    log,
    concedeGame,
    draw,
    cancel,
    pause,
    resume,
    overdue,
    substitute,
    moveHere,
    accept,
    decline,
  ],
};
