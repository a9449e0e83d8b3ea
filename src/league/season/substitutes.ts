import type { LeagueMatch } from "../../generated/sqlite/client.js";
import { loadMatchCards, type MatchCard } from "../matches/match-cards.js";
import { findSeatHolders } from "../storage/match-games.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

/**
 * Returns cards for a reminder, in which a substitute replaces the player of a live game. A reported match keeps its
 * paired players, who must answer the report.
 */
export async function matchCardsWithSubstitutes(
  { tx, league }: LeagueTransaction,
  matches: readonly LeagueMatch[],
): Promise<MatchCard[]> {
  const cards: MatchCard[] = [];
  for (const [index, card] of (await loadMatchCards(tx, league, matches)).entries()) {
    const match = matches[index];
    const [red, blue] = match?.status === "playing" ? await findSeatHolders(tx, match) : [];
    cards.push({ ...card, first: { ...card.first, ...red }, second: card.second && { ...card.second, ...blue } });
  }
  return cards;
}
