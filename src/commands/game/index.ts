import type { CommandGroup } from "../../discord/interaction/command.js";
import { gameListCommand } from "./list.js";
import { gameLogCommand } from "./log.js";
import { gameMoveHereCommand } from "./move-here.js";
import { gameNewCommand } from "./new.js";
import { gameReplayCommand } from "./replay.js";
import {
  gameAcceptCommand,
  gameDeclineCommand,
  gameDrawCommand,
  gameOverdueCommand,
  gamePauseCommand,
  gameResumeCommand,
} from "./requests.js";
import { gameCancelCommand, gameConcedeCommand, gameJoinCommand, gameSubstituteCommand } from "./seats.js";
import { gameStatusCommand } from "./status.js";

export const gameCommands: CommandGroup = {
  name: "game",
  description: "Start, join and end games",
  subcommands: [
    gameNewCommand,
    gameJoinCommand,
    gameStatusCommand,
    gameListCommand,
    gameReplayCommand,
    gameLogCommand,
    gameConcedeCommand,
    gameDrawCommand,
    gameCancelCommand,
    gamePauseCommand,
    gameResumeCommand,
    gameOverdueCommand,
    gameSubstituteCommand,
    gameMoveHereCommand,
    gameAcceptCommand,
    gameDeclineCommand,
  ],
};
