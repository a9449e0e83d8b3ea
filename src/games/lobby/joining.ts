import { Refusal } from "../../engine/basics/refusal.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import { listOf } from "../../engine/text/words.js";
import type { Level } from "../../opponent/player.js";
import { type Chair, chairOf, type Game, type Games, isVacant, openChairsFor, type Where } from "../game.js";
import type { Person } from "../people/players.js";
import type { Newcomer } from "../proposals/proposal.js";
import { loadPlayerSitting, type PlayerSitting } from "../sitting.js";
import type { Change } from "../storage/commit.js";
import { commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { checkRoomForComputerGame } from "./game-limits.js";
import { checkNewcomer } from "./seating.js";

function chosenFrom(game: Game, chairs: readonly Chair[], seat: Seat | undefined): Chair {
  const chair = chairs.find((each) => seat === undefined || each.seat === seat);
  if (chair) return chair;
  if (seat !== undefined && chairs.length > 0) {
    const open = chairs.map((each) => sideName(each.seat));
    const why = seat < game.chairs.length ? "is taken" : "is not in this game";
    throw new Refusal(`${sideName(seat)} ${why}. Choose ${listOf(open, "or")}.`);
  }
  const invited = game.chairs.find(({ isInvited }) => isInvited)?.person;
  throw new Refusal(
    `${invited ? `The seat is kept for ${invited.name}` : "Every seat is taken"}. You can watch with /board.`,
  );
}

function joining({ seat, orders }: Chair, newcomer: Newcomer): Change {
  return { seating: { seat, newcomer, isFresh: orders.length === 0 }, intents: [{ kind: "joined", seat }] };
}

/** Somebody who already has a seat just gets it back, so a second press does no harm. */
export function joinGame(games: Games, where: Where, person: Person, seat?: Seat): Promise<PlayerSitting> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    if (!chairOf(game, person)) {
      const open = openChairsFor(game, person);
      // Taking another seat would leave the one kept for them empty for good.
      const kept = open.find(({ isInvited }) => isInvited);
      const chair = kept ?? chosenFrom(game, open, seat);
      await checkNewcomer(games, game, chair.seat, { person });
      await commit(games, game, joining(chair, { person }));
    }
    return loadPlayerSitting(games, { gameId: game.id }, person);
  });
}

/** A player fills an open seat with the computer, or failing that, one whose invitation has not been taken up. */
export function seatComputer(
  games: Games,
  where: Where,
  person: Person,
  computer: Level,
  seat?: Seat,
): Promise<{ gameId: string; seat: Seat }> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    if (!chairOf(game, person)) throw new Refusal("Only somebody who is playing in this game can seat the computer.");
    const open = [...game.chairs.filter(isVacant), ...game.chairs.filter(({ isInvited }) => isInvited)];
    if (open.length === 0) throw new Refusal("Every seat is taken.");
    const chair = chosenFrom(game, open, seat);
    if (!game.chairs.some((each) => each.computer)) await checkRoomForComputerGame(games.db, person);
    await commit(games, game, joining(chair, { computer }));
    return { gameId: game.id, seat: chair.seat };
  });
}
