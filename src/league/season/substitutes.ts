import type { LeagueMatch } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { loadMatchCards, type MatchCard } from "../matches/match-cards.js";
import type { MemberIdentity } from "../members/identity.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

/** By seat, the name and Discord id of whoever is playing a match's live game now, who may be a substitute. */
export async function seatHoldersOf(db: Transaction, { gameId }: LeagueMatch): Promise<Partial<MemberIdentity>[]> {
  if (gameId === null) return [];
  const seats = await db.seat.findMany({
    where: { gameId, game: { status: "live" } },
    orderBy: { index: "asc" },
    select: { player: { select: { name: true, discordId: true } } },
  });
  return seats.map(({ player }) => player ?? {});
}

/** For a reminder. A report is still for the paired players to answer. */
export async function matchCardsWithSubstitutes(
  { tx, league }: LeagueTransaction,
  matches: readonly LeagueMatch[],
): Promise<MatchCard[]> {
  const cards: MatchCard[] = [];
  for (const [index, card] of (await loadMatchCards(tx, league, matches)).entries()) {
    const match = matches[index];
    const [red, blue] = match?.status === "playing" ? await seatHoldersOf(tx, match) : [];
    cards.push({ ...card, first: { ...card.first, ...red }, second: card.second && { ...card.second, ...blue } });
  }
  return cards;
}
