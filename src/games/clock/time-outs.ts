import { Refusal } from "../../engine/basics/refusal.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import { skipTurn } from "../../engine/core/time-outs.js";
import type { AppContext } from "../app-context.js";
import { type Caller, type Game, type GameRef, requireSeat } from "../game.js";
import { concessionChange } from "../play/concession.js";
import { engineContextOf } from "../play/engine-context.js";
import { spectatorView } from "../player-view.js";
import { commit, type GameChange } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { type Wait, withTimeExtended } from "./clock.js";
import { idleLoserIn } from "./timing.js";

export const TIME_OUT_CHOICES = ["win", "skip", "more time"] as const;

export type TimeOutChoice = (typeof TIME_OUT_CHOICES)[number];

function lateWait({ clock }: Game, own: Seat, seat: Seat | undefined): Wait {
  const wait = clock.waits.find(
    (each) => each.stage === "late" && each.seat !== own && (seat ?? each.seat) === each.seat,
  );
  const isPaused = clock.pausedUntil !== undefined;
  if (wait && !isPaused) return wait;
  if (seat === own) throw new Refusal("That choice is for the other players. You can still take your turn: /play.");
  if (isPaused) throw new Refusal("The clocks are paused. Start them again with /game resume.");
  const who = seat === undefined ? "Nobody else is" : `${sideName(seat)} is no longer`;
  throw new Refusal(`${who} out of time. /game status shows the clocks.`);
}

/** Applies another player's choice about somebody whose time has run out in a friendly game. Returns the late seat. */
export function resolveTimeOut(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  choice: TimeOutChoice,
  seat?: Seat,
): Promise<Seat> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const wait = lateWait(game, requireSeat(game, caller.person).seat, seat);
    const changes: Record<TimeOutChoice, () => GameChange> = {
      win: () => concessionChange(game, wait.seat, "out of time"),
      skip: () => ({ snapshot: { actionResult: skipTurn(game.match, wait.seat, engineContextOf(app, game)) } }),
      "more time": () => ({
        clock: withTimeExtended(game.clock, wait, app.now().getTime()),
        outboxItems: [{ kind: "extended", seat: wait.seat }],
      }),
    };
    await commit(app, game, changes[choice]());
    return wait.seat;
  });
}

/** Records activity in the game, so that it is not closed as idle. */
export function keepOpen(app: AppContext, gameRef: GameRef, caller: Caller): Promise<void> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    if (requireSeat(game, caller.person).seat === idleLoserIn(spectatorView(game)))
      throw new Refusal("This league game is waiting for you, so only playing keeps it open: /play.");
    await commit(app, game, { outboxItems: game.clock.idleWarnedAt === undefined ? [] : [{ kind: "kept open" }] });
  });
}
