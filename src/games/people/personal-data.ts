import type { Transaction } from "../../store/database.js";
import type { AppContext } from "../app-context.js";
import { seatRecordOf } from "../game.js";
import { canConcede, concessionChange } from "../play/concession.js";
import { proposalsWithout } from "../proposals/consent.js";
import { namesPerson } from "../proposals/proposal.js";
import { changeIfLive } from "../storage/commit.js";
import { WriteConflict } from "../storage/conflicts.js";
import { cancelDamagedGamesOf } from "../storage/tables/damaged-games.js";
import { gamesWithProposalsNaming } from "../storage/tables/game-searches.js";
import { deletePlayerRow } from "../storage/tables/people.js";
import { deletePhotosOf } from "../storage/tables/photos.js";
import { clearLiveDrafts, clearSeatsOf, countLiveGames, liveGameIdsOf } from "../storage/tables/seats.js";
import { eraseFromSentMessages } from "../storage/tables/sent-messages.js";
import { deleteLinesOf } from "../storage/tables/spoken-lines.js";
import type { Person } from "./players.js";

/**
 * Concedes each of the person's live games, or cancels it if it is a friendly that has not begun. The same change takes
 * the person out of the seat, so that its post cannot name them. Their photos go first, so that its picture has none.
 */
export async function leaveLiveGames(app: AppContext, person: Person): Promise<void> {
  await clearLiveDrafts(app.db, person);
  await deletePhotosOf(app.db, person);
  for (const gameId of await liveGameIdsOf(app.db, person)) {
    await changeIfLive(app, gameId, (game) => {
      const seat = seatRecordOf(game, person)?.seat;
      if (seat === undefined) return undefined;
      if (canConcede(game)) return { seatChange: { seat }, ...concessionChange(game, seat, "conceded") };
      return { seatChange: { seat }, isCancelled: true, outboxItems: [{ kind: "cancelled", seat }] };
    });
  }
}

export async function dropRequests(app: AppContext, person: Person): Promise<void> {
  for (const gameId of await gamesWithProposalsNaming(app.db, person)) {
    await changeIfLive(app, gameId, (game) => {
      const theirs = game.proposals.open.filter((proposal) => namesPerson(proposal, person));
      return {
        proposals: proposalsWithout(game, ...theirs),
        outboxItems: theirs.map(({ terms, number }) => ({ kind: "request erased", request: terms.kind, number })),
        isUnattended: true,
      };
    });
  }
}

/**
 * Erases a person. Their seats stay behind empty, so their damaged games are cancelled for good. Throws `WriteConflict`
 * if they have taken a seat since `leaveLiveGames`.
 */
export async function deletePlayer(transaction: Transaction, person: Person): Promise<void> {
  if ((await countLiveGames({ db: transaction }, person)) > 0) throw new WriteConflict();
  await eraseFromSentMessages(transaction, person);
  await deleteLinesOf(transaction, person);
  await cancelDamagedGamesOf(transaction, person);
  await clearSeatsOf(transaction, person);
  await deletePlayerRow(transaction, person);
}
