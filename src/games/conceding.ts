import { concede } from "../engine/referee.js";
import { Refusal } from "../engine/refusal.js";
import { commit, retrying } from "./commit.js";
import { type Caller, type Games, loadLiveGame, requireChair, type Where } from "./game.js";
import { reseat } from "./seating.js";
import { type PlayerSitting, playerSitting } from "./sitting.js";

/** One player's giving up must not end the game for a team-mate, or for rivals who still have each other to beat. */
export function wouldConcessionEndGame({ seat, players, teams }: PlayerSitting): boolean {
  const sides = teams ?? players.map((player) => [player.seat]);
  const others = players.filter((player) => player.person && player.seat !== seat);
  const isTeamMate = (other: { readonly seat: number }): boolean =>
    sides.some((side) => side.includes(seat) && side.includes(other.seat));
  return others.length === 0 || (sides.length === 2 && !others.some(isTeamMate));
}

/** Ends the game, or else leaves the seat to the computer. */
export function concedeGame(games: Games, where: Where, caller: Caller): Promise<"ended" | "left"> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const chair = requireChair(game, caller.person);
    const sitting = playerSitting(game, chair);
    if (sitting.turn === 0) throw new Refusal("The battle hasn't begun. Call the game off with /game cancel.");
    if (!wouldConcessionEndGame(sitting)) {
      await reseat(games, game, chair, { computer: "easy" }, "resigned");
      return "left";
    }
    await commit(games, game, chair, caller.interactionId, concede(game.match, chair.seat));
    return "ended";
  });
}
