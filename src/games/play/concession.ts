import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { settle } from "../../engine/core/play.js";
import type { AppContext } from "../app-context.js";
import { type Caller, type Game, type GameRef, requireSeat, sidesIn } from "../game.js";
import { type PlayerView, spectatorView } from "../player-view.js";
import { commit, type GameChange } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { isRepeated } from "./cautions.js";

/** A concession must not end the game for a team-mate, or for rivals who still have each other to beat. */
export function wouldConcessionEndGame(playerView: PlayerView, seat: Seat): boolean {
  const sides = sidesIn(playerView);
  const others = playerView.players.filter((player) => player.person && player.seat !== seat);
  const isTeamMate = (other: { readonly seat: number }): boolean =>
    sides.some((side) => side.includes(seat) && side.includes(other.seat));
  return others.length === 0 || (sides.length === 2 && !others.some(isTeamMate));
}

/** Returns the change that ends the game, or else gives the seat to the computer. */
export function concessionChange(
  game: Game,
  seat: Seat,
  cause: "conceded" | "out of time",
  interactionId?: string,
): GameChange {
  if (wouldConcessionEndGame(spectatorView(game), seat))
    return { snapshot: { actionResult: settle(game.match, { type: cause, seat }), interactionId } };
  return { seatChange: { seat, newcomer: { computer: "easy" } }, outboxItems: [{ kind: "resigned", seat, cause }] };
}

/** A friendly game that has not begun is cancelled, and cannot be conceded. */
export function canConcede({ match, fixture }: Game): boolean {
  return fixture !== undefined || perspectiveOf(match, undefined).turn > 0;
}

/** Unless `isConfirmed` is set, the command has to be sent twice. */
export function concedeGame(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  isConfirmed: boolean,
): Promise<"unconfirmed" | "ended" | "left"> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const seatRecord = requireSeat(game, caller.person);
    if (!canConcede(game)) throw new Refusal("The battle hasn't begun. Call the game off with /game cancel.");
    const { turn } = perspectiveOf(game.match, undefined);
    if (!isConfirmed && !(await isRepeated(app, game, seatRecord, caller, [turn, seatRecord.step, "concede"])))
      return "unconfirmed";
    const change = concessionChange(game, seatRecord.seat, "conceded", caller.interactionId);
    await commit(app, game, change);
    return change.seatChange ? "left" : "ended";
  });
}
