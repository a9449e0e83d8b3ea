import { Refusal } from "../../engine/basics/refusal.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import { skipTurn } from "../../engine/core/time-outs.js";
import { type Caller, type Game, type Games, requireChair, type Where } from "../game.js";
import { givingUp } from "../play/concession.js";
import { surroundingsOf } from "../play/ruling.js";
import { spectatorSitting } from "../sitting.js";
import { type Change, commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { extended, type Wait } from "./clock.js";
import { idleLoserIn } from "./timing.js";

export const REMEDIES = ["win", "skip", "more time"] as const;

export type Remedy = (typeof REMEDIES)[number];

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

/** What another player chooses when somebody's time has run out in a friendly game. Gives the late seat. */
export function remedyLateness(games: Games, where: Where, caller: Caller, remedy: Remedy, seat?: Seat): Promise<Seat> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const wait = lateWait(game, requireChair(game, caller.person).seat, seat);
    const changes: Record<Remedy, () => Change> = {
      win: () => givingUp(game, wait.seat, "out of time"),
      skip: () => ({ entry: { actionResult: skipTurn(game.match, wait.seat, surroundingsOf(games, game)) } }),
      "more time": () => ({
        clock: extended(game.clock, wait, games.now().getTime()),
        intents: [{ kind: "extended", seat: wait.seat }],
      }),
    };
    await commit(games, game, changes[remedy]());
    return wait.seat;
  });
}

/** Counts as activity, so that an idle game is not closed. */
export function keepOpen(games: Games, where: Where, caller: Caller): Promise<void> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    if (requireChair(game, caller.person).seat === idleLoserIn(spectatorSitting(game)))
      throw new Refusal("This league game is waiting for you, so only playing keeps it open: /play.");
    await commit(games, game, { intents: game.clock.idleWarnedAt === undefined ? [] : [{ kind: "kept open" }] });
  });
}
