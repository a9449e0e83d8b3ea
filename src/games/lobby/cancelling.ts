import { Refusal } from "../../engine/basics/refusal.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import type { AppContext } from "../app-context.js";
import type { Caller, GameRef } from "../game.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { playsInLeagueOf } from "../storage/tables/league-members.js";
import { hasPlayed } from "./seat-changes.js";

/**
 * Ends a game with no result. Its players, and anyone invited, may do so until the battle starts.
 * An organiser who is not playing always may, and so may somebody who plays alone.
 */
export function cancelGame(app: AppContext, gameRef: GameRef, { person, isOrganiser }: Caller): Promise<void> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const seatRecord = game.seatRecords.find((each) => each.person?.discordId === person.discordId);
    if (game.fixture !== undefined && (!isOrganiser || (await hasPlayed(app, game, person))))
      throw new Refusal(
        "A league game can't be cancelled by its players. You can concede it, or ask an organiser who is not playing.",
      );
    if (await playsInLeagueOf(app, game, person))
      throw new Refusal(
        "You play in this league, so you can't cancel its games. Ask for /league void, which another player can confirm.",
      );
    if (!isOrganiser && !seatRecord) throw new Refusal("Only its players, or an organiser, can cancel a game.");
    const isAlone = game.seatRecords.every((each) => each === seatRecord || each.computer);
    if (seatRecord && !isAlone && perspectiveOf(game.match, undefined).turn > 0) {
      throw new Refusal(
        "The battle has begun, so only an organiser who is not playing can cancel it. You can end it with /game concede or /game draw.",
      );
    }
    await commit(app, game, { isCancelled: true, outboxItems: [{ kind: "cancelled", seat: seatRecord?.seat }] });
  });
}
