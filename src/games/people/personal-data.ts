import { sideName } from "../../engine/basics/seat.js";
import type { Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { type AppContext, seatRecordOf } from "../game.js";
import { eraseFromSentMessages, sentMessagesNaming } from "../outbox/sent-messages.js";
import { canConcede, concessionChange } from "../play/concession.js";
import { proposalsWithout } from "../proposals/consent.js";
import { namesPerson } from "../proposals/proposal.js";
import { changeIfLive } from "../storage/commit.js";
import { WriteConflict } from "../storage/conflicts.js";
import { cancelDamagedGames } from "../storage/damage.js";
import type { Person } from "./players.js";

/** What is stored about one person outside leagues, in every server. Their games' moves are in each game's log. */
export async function personalRecord(app: AppContext, person: Person): Promise<Record<string, unknown>> {
  const { db } = app;
  const game = { select: { id: true, guildId: true, channelId: true, system: true, status: true, createdAt: true } };
  const player = await db.player.findUnique({
    where: { discordId: person.discordId },
    omit: { id: true },
    include: {
      forces: { select: { system: true, name: true, draft: true } },
      orders: { omit: { playerId: true } },
      metTerms: { select: { system: true, names: true } },
      pastes: { select: { text: true, expiresAt: true } },
      formerSeats: { select: { game, seatIndex: true } },
      seats: {
        select: {
          game,
          index: true,
          isInvited: true,
          draft: true,
          orders: { omit: { gameId: true, seatIndex: true } },
        },
        orderBy: { game: { createdAt: "asc" } },
      },
    },
  });
  const gamesWithOpenRequests = await db.game.findMany({ where: requestsNaming(person), ...game });
  if (!player) return { gamesWithOpenRequests };
  const { forces, orders, metTerms, pastes, formerSeats, seats, ...profile } = player;
  return {
    profile,
    savedForces: forces,
    rememberedOrders: orders,
    termsExplained: metTerms.map(({ system, names }) => ({ system, terms: names.split("\n") })),
    waitingText: pastes,
    games: seats.map(({ game, index, ...seat }) => ({ ...game, side: sideName(index), ...seat })),
    gamesHandedOver: formerSeats.map(({ game, seatIndex }) => ({ ...game, side: sideName(seatIndex) })),
    gamesWithOpenRequests,
    publicMessagesStillToEdit: await sentMessagesNaming(app, person),
  };
}

function liveSeatsOf({ discordId }: Person): Prisma.SeatWhereInput {
  return { player: { discordId }, isInvited: false, game: { status: "live" } };
}

export function countLiveGames({ db }: AppContext, person: Person): Promise<number> {
  return db.seat.count({ where: liveSeatsOf(person) });
}

/**
 * Concedes each, except that a friendly which has not begun is called off. The same change takes the person out of
 * the seat, so that its post cannot name them.
 */
export async function leaveLiveGames(app: AppContext, person: Person): Promise<void> {
  await app.db.seat.updateMany({ where: liveSeatsOf(person), data: { draft: null, cautioned: null } });
  for (const { gameId } of await app.db.seat.findMany({ where: liveSeatsOf(person), select: { gameId: true } })) {
    await changeIfLive(app, gameId, (game) => {
      const seat = seatRecordOf(game, person)?.seat;
      if (seat === undefined) return undefined;
      if (canConcede(game)) return { seatChange: { seat }, ...concessionChange(game, seat, "conceded") };
      return { seatChange: { seat }, isCancelled: true, outboxItems: [{ kind: "cancelled", seat }] };
    });
  }
}

/** A request holds the id and name of whoever made it, and of any substitute, who may have no row of their own. */
function requestsNaming({ discordId }: Person): Prisma.GameWhereInput {
  return { status: { in: ["live", "damaged"] }, proposals: { contains: JSON.stringify(discordId) } };
}

export async function isAnythingStored({ db }: AppContext, person: Person): Promise<boolean> {
  const players = await db.player.count({ where: { discordId: person.discordId } });
  return players > 0 || (await db.game.count({ where: requestsNaming(person) })) > 0;
}

export async function dropRequests(app: AppContext, person: Person): Promise<void> {
  for (const { id } of await app.db.game.findMany({ where: requestsNaming(person), select: { id: true } })) {
    await changeIfLive(app, id, (game) => {
      const theirs = game.proposals.open.filter((proposal) => namesPerson(proposal, person));
      return {
        proposals: proposalsWithout(game, ...theirs),
        outboxItems: theirs.map(({ terms, number }) => ({ kind: "request erased", request: terms.kind, number })),
        isUnattended: true,
      };
    });
  }
}

/** Their seats stay, with nobody in them, so a damaged game of theirs must never come back. It is a conflict if they have taken one since leaving their games. */
export async function deletePlayer(transaction: Transaction, person: Person): Promise<void> {
  const { discordId } = person;
  if ((await transaction.seat.count({ where: liveSeatsOf(person) })) > 0) throw new WriteConflict();
  await eraseFromSentMessages(transaction, person);
  await cancelDamagedGames(transaction, {
    OR: [{ seats: { some: { player: { discordId } } } }, requestsNaming(person)],
  });
  await transaction.seat.updateMany({
    where: { player: { discordId } },
    data: { isInvited: false, draft: null, cautioned: null },
  });
  await transaction.player.deleteMany({ where: { discordId } });
}
