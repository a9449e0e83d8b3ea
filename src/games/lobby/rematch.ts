import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import { gameOptionsOf } from "../../engine/core/options/same-options.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import type { AppContext } from "../app-context.js";
import { type Caller, type Game, seatRecordOf, sidesIn } from "../game.js";
import type { GameLocation, NewLocation } from "../locations/location.js";
import type { SeatedView } from "../player-view.js";
import { loadGame } from "../storage/loading.js";
import { findRematchOf } from "../storage/tables/game-searches.js";
import { detachRematch } from "../storage/tables/games.js";
import { joinGame } from "./joining.js";
import { startGame } from "./new-game.js";
import { type Occupant, startNewMatch } from "./store-new-game.js";

function checkCanRematch(game: Game, { person }: Caller): void {
  if (!seatRecordOf(game, person))
    throw new Refusal("Only its players can ask for a rematch. You can start a game of your own with /game new.");
  if (game.status !== "finished")
    throw new Refusal("Only a game that was played to a result has a rematch. Start another with /game new.");
  if (game.fixture !== undefined)
    throw new Refusal(
      "A league decides its own pairings, so this game has no rematch. Use /ladder challenge for another rated game, or /game new for a friendly.",
    );
}

/** Each side takes the next side's seats, so team-mates stay together. In co-op nobody moves. */
function occupantsAfterSwap(game: Game, { person: asker }: Caller): Occupant[] {
  const sides = sidesIn(perspectiveOf(game.match, undefined));
  function formerSeatOf(seat: Seat): Seat {
    const index = sides.findIndex((side) => side.includes(seat));
    return sides.at(index - 1)?.[present(sides[index], "a side").indexOf(seat)] ?? seat;
  }
  return game.seatRecords.map(({ seat }) => {
    const { person, computer } = present(game.seatRecords[formerSeatOf(seat)], "a seat");
    return person?.discordId === asker.discordId
      ? { person: asker }
      : { person, computer, isInvited: person !== undefined };
  });
}

/**
 * Joins the game's rematch, or returns undefined if there is none. A cancelled rematch is detached, to make way for
 * another.
 */
async function joinRematch(app: AppContext, rematchOf: string, { person }: Caller): Promise<SeatedView | undefined> {
  const rematch = await findRematchOf(app.db, rematchOf);
  if (!rematch) return undefined;
  if (rematch.status === "live") return joinGame(app, { gameId: rematch.id }, person);
  if (rematch.status === "finished")
    throw new Refusal("That rematch has been played. For another, press Rematch on its result.");
  await detachRematch(app.db, rematch.id);
  return undefined;
}

/**
 * Starts the same battle with sides swapped, and keeps the other people's seats for them. If one of them has asked
 * already, the caller joins that game. `locationFor` chooses the new location from the first game's.
 */
export async function rematch(
  app: AppContext,
  gameId: string,
  caller: Caller,
  locationFor: (location: GameLocation) => NewLocation,
): Promise<SeatedView> {
  const game = await loadGame(app, { gameId });
  checkCanRematch(game, caller);
  const existing = await joinRematch(app, gameId, caller);
  if (existing) return existing;
  const details = {
    location: locationFor(game.location),
    occupants: occupantsAfterSwap(game, caller),
    pace: game.clock.pace,
    rematchOf: gameId,
  };
  try {
    return await startGame(app, caller, startNewMatch(app, game.match.ruleset, gameOptionsOf(game.match)), details);
  } catch (error) {
    // Another player's press may have started the rematch first.
    const theirs = error instanceof Refusal && (await joinRematch(app, gameId, caller));
    if (!theirs) throw error;
    return theirs;
  }
}
