import { Refusal } from "../../engine/basics/refusal.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import { listOf } from "../../engine/text/words.js";
import type { Level } from "../../opponent/player.js";
import type { AppContext } from "../app-context.js";
import { type Game, type GameRef, isVacant, openSeatsFor, type SeatRecord, seatRecordOf } from "../game.js";
import type { Person } from "../people/players.js";
import { loadSeatedView, type SeatedView } from "../player-view.js";
import type { Newcomer } from "../proposals/proposal.js";
import { commit, type GameChange } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { checkRoomForComputerGame } from "./game-limits.js";
import { checkNewcomer } from "./seat-changes.js";

function chosenFrom(game: Game, seatRecords: readonly SeatRecord[], seat: Seat | undefined): SeatRecord {
  const seatRecord = seatRecords.find((each) => seat === undefined || each.seat === seat);
  if (seatRecord) return seatRecord;
  if (seat !== undefined && seatRecords.length > 0) {
    const open = seatRecords.map((each) => sideName(each.seat));
    const why = seat < game.seatRecords.length ? "is taken" : "is not in this game";
    throw new Refusal(`${sideName(seat)} ${why}. Choose ${listOf(open, "or")}.`);
  }
  const invited = game.seatRecords.find(({ isInvited }) => isInvited)?.person;
  throw new Refusal(
    `${invited ? `The seat is kept for ${invited.name}` : "Every seat is taken"}. You can watch with /board.`,
  );
}

function joinChange({ seat, orders }: SeatRecord, newcomer: Newcomer): GameChange {
  return { seatChange: { seat, newcomer, isFresh: orders.length === 0 }, outboxItems: [{ kind: "joined", seat }] };
}

/** Seats the person. Somebody who already has a seat just gets their view, so a second press does no harm. */
export function joinGame(app: AppContext, gameRef: GameRef, person: Person, seat?: Seat): Promise<SeatedView> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    if (!seatRecordOf(game, person)) {
      const open = openSeatsFor(game, person);
      // Taking another seat would leave the one kept for them empty for good.
      const kept = open.find(({ isInvited }) => isInvited);
      const seatRecord = kept ?? chosenFrom(game, open, seat);
      await checkNewcomer(app, game, seatRecord.seat, { person });
      await commit(app, game, joinChange(seatRecord, { person }));
    }
    return loadSeatedView(app, { gameId: game.id }, person);
  });
}

/** Gives the computer an open seat, or failing that, a seat whose invitation has not been taken up. */
export function seatComputer(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
  computer: Level,
  seat?: Seat,
): Promise<{ gameId: string; seat: Seat }> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    if (!seatRecordOf(game, person))
      throw new Refusal("Only somebody who is playing in this game can seat the computer.");
    const open = [...game.seatRecords.filter(isVacant), ...game.seatRecords.filter(({ isInvited }) => isInvited)];
    if (open.length === 0) throw new Refusal("Every seat is taken.");
    const seatRecord = chosenFrom(game, open, seat);
    if (!game.seatRecords.some((each) => each.computer)) await checkRoomForComputerGame(app.db, person);
    await commit(app, game, joinChange(seatRecord, { computer }));
    return { gameId: game.id, seat: seatRecord.seat };
  });
}
