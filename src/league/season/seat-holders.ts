import type { LeagueMatch } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { type Card, cardsOf } from "../cards.js";
import type { Desk } from "../desk.js";
import type { Who } from "../who.js";

/** By seat, the name and Discord id of whoever is playing a match's live game now, who may be a substitute. */
export async function seatHoldersOf(db: Transaction, { gameId }: LeagueMatch): Promise<Partial<Who>[]> {
  if (gameId === null) return [];
  const seats = await db.seat.findMany({
    where: { gameId, game: { status: "live" } },
    orderBy: { index: "asc" },
    select: { player: { select: { name: true, discordId: true } } },
  });
  return seats.map(({ player }) => player ?? {});
}

/** For a reminder. A report is still for the paired players to answer. */
export async function cardsOfSeatHolders({ tx, league }: Desk, matches: readonly LeagueMatch[]): Promise<Card[]> {
  const cards: Card[] = [];
  for (const [index, card] of (await cardsOf(tx, league, matches)).entries()) {
    const match = matches[index];
    const [red, blue] = match?.status === "playing" ? await seatHoldersOf(tx, match) : [];
    cards.push({ ...card, first: { ...card.first, ...red }, second: card.second && { ...card.second, ...blue } });
  }
  return cards;
}
