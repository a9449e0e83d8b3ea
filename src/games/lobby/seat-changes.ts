import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import type { Transaction } from "../../store/database.js";
import type { AppContext } from "../app-context.js";
import { withBankRefilled } from "../clock/clock.js";
import { type Game, seatRecordOf } from "../game.js";
import { type Person, preferencesOf } from "../people/players.js";
import type { Newcomer, Proposal } from "../proposals/proposal.js";
import { formerSeatOf, hasChangedHands, recordFormerSeat } from "../storage/tables/former-seats.js";
import { loadMetTerms, upsertPlayer } from "../storage/tables/people.js";
import { saveOccupant } from "../storage/tables/seats.js";
import { recallOrders } from "../storage/tables/standing-orders.js";
import { checkRoomForGame } from "./game-limits.js";

export interface SeatChange {
  readonly seat: Seat;
  /** Absent to leave the seat empty, in a change that also ends the game. */
  readonly newcomer?: Newcomer;
  /** The proposals that stay open. Every other one lapses. */
  readonly stillOpen?: readonly Proposal[];
  /** The seat has not been played, so the person's remembered standing orders are copied to it. */
  readonly isFresh?: boolean;
}

/** Whether the person has a seat in the game, or has left one. Either way they are not neutral. */
export async function hasPlayed({ db }: AppContext, game: Game, person: Person): Promise<boolean> {
  return seatRecordOf(game, person) !== undefined || (await formerSeatOf(db, game, person)) !== undefined;
}

/**
 * Refuses a newcomer who would come to know two seats' secrets, or a computer that would have no person to play
 * against.
 */
export async function checkNewcomer({ db }: AppContext, game: Game, seat: Seat, newcomer: Newcomer): Promise<void> {
  if ("computer" in newcomer) {
    if (game.fixture !== undefined) throw new Refusal("The computer can't take a seat in a league game.");
    if (game.seatRecords.some((seatRecord) => seatRecord.seat !== seat && seatRecord.person && !seatRecord.isInvited))
      return;
    throw new Refusal("That would leave the computer playing alone. End the game with /game concede or /game cancel.");
  }
  const { discordId, name } = newcomer.person;
  const own = seatRecordOf(game, newcomer.person);
  if (own) throw new Refusal(`${name} already plays ${sideName(own.seat)}.`);
  const kept = game.seatRecords.find((seatRecord) => seatRecord.person?.discordId === discordId);
  if (kept && kept.seat !== seat)
    throw new Refusal(`${sideName(kept.seat)} is kept for ${name}, who can take only that seat.`);
  const former = await formerSeatOf(db, game, newcomer.person);
  if (former !== undefined && former !== seat)
    throw new Refusal(`${name} has played ${sideName(former)} and seen its secrets, so can take only that seat.`);
}

/**
 * Whether the seat's bank is refilled. A league game refills it only once, so that passing a seat to and fro can't
 * delay a time-out.
 */
async function getsFreshClock(transaction: Transaction, game: Game, seat: Seat, person?: Person): Promise<boolean> {
  if (game.fixture !== undefined) return !(await hasChangedHands(transaction, game.id, seat));
  return !person || (await formerSeatOf(transaction, game, person)) === undefined;
}

/** Puts the newcomer in the seat, and returns the updated game. The seat keeps its draft, orders and secrets. */
export async function storeSeatChange(
  transaction: Transaction,
  game: Game,
  { seat, newcomer, isFresh, stillOpen = [] }: SeatChange,
): Promise<Game> {
  const { person: leaver, isInvited } = present(game.seatRecords[seat], `seat ${seat}`);
  const { person, computer } = { person: undefined, computer: undefined, ...newcomer };
  const isRefreshed = await getsFreshClock(transaction, game, seat, person);
  if (newcomer && leaver && !isInvited) await recordFormerSeat(transaction, game, leaver, seat);
  const player = person && (await upsertPlayer(transaction, person));
  if (person && game.fixture === undefined) await checkRoomForGame(transaction, person);
  await saveOccupant(transaction, game.id, seat, { playerId: player?.id, computer });
  if (player && isFresh)
    await recallOrders(transaction, { gameId: game.id, seat, playerId: player.id, ruleset: game.match.ruleset });
  const metTerms = player && (await loadMetTerms(transaction, player, game.match.ruleset.id));
  const occupant = { person, computer, preferences: player && preferencesOf(player), metTerms, isInvited: false };
  return {
    ...game,
    seatRecords: game.seatRecords.map((seatRecord) =>
      seatRecord.seat === seat ? { ...seatRecord, ...occupant } : seatRecord,
    ),
    clock: isRefreshed ? withBankRefilled(game.clock, seat) : game.clock,
    proposals: { ...game.proposals, open: [...stillOpen] },
  };
}
