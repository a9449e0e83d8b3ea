import type { AppContext } from "../../games/app-context.js";
import type { Caller, GameRef } from "../../games/game.js";
import { cancelGame } from "../../games/lobby/cancelling.js";
import type { LeagueContext } from "../league.js";
import { onGameFinished } from "./refereed-games.js";

/** Cancels any game. If it is a league's, the league posts and audits who did it, in the same transaction. */
export function cancelAndAudit(context: LeagueContext, gameRef: GameRef, caller: Caller): Promise<void> {
  const app: AppContext = {
    ...context.app,
    onFinished: (tx, result) => onGameFinished(context, tx, { ...result, cancelledBy: caller.person }),
  };
  return cancelGame(app, gameRef, caller);
}
