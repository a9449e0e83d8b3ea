import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { settle } from "../../engine/core/referee.js";
import { type Caller, type Game, type Games, requireChair, sidesIn, type Where } from "../game.js";
import { type Sitting, spectatorSitting } from "../sitting.js";
import { type Change, commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { isRepeated } from "./cautions.js";

/** One player's giving up must not end the game for a team-mate, or for rivals who still have each other to beat. */
export function wouldConcessionEndGame(sitting: Sitting, seat: Seat): boolean {
  const sides = sidesIn(sitting);
  const others = sitting.players.filter((player) => player.person && player.seat !== seat);
  const isTeamMate = (other: { readonly seat: number }): boolean =>
    sides.some((side) => side.includes(seat) && side.includes(other.seat));
  return others.length === 0 || (sides.length === 2 && !others.some(isTeamMate));
}

/** Ends the game, or else leaves the seat to the computer. */
export function givingUp(game: Game, seat: Seat, cause: "conceded" | "out of time", interactionId?: string): Change {
  if (wouldConcessionEndGame(spectatorSitting(game), seat))
    return { entry: { actionResult: settle(game.match, { type: cause, seat }), interactionId } };
  return { seating: { seat, newcomer: { computer: "easy" } }, intents: [{ kind: "resigned", seat, cause }] };
}

/** A friendly that has not begun is called off instead. */
export function canConcede({ match, fixture }: Game): boolean {
  return fixture !== undefined || perspectiveOf(match, undefined).turn > 0;
}

/** Unless it `isConfirmed`, it has to be sent twice. */
export function concedeGame(
  games: Games,
  where: Where,
  caller: Caller,
  isConfirmed: boolean,
): Promise<"unconfirmed" | "ended" | "left"> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const chair = requireChair(game, caller.person);
    if (!canConcede(game)) throw new Refusal("The battle hasn't begun. Call the game off with /game cancel.");
    const { turn } = perspectiveOf(game.match, undefined);
    if (!isConfirmed && !(await isRepeated(games, game, chair, caller, [turn, chair.step, "concede"])))
      return "unconfirmed";
    const change = givingUp(game, chair.seat, "conceded", caller.interactionId);
    await commit(games, game, change);
    return change.seating ? "left" : "ended";
  });
}
