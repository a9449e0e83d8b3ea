import type { LeagueMatch, Season } from "../../generated/sqlite/client.js";
import type { Pairing } from "../pairing/matching.js";
import { pairedMemberIds, pairingOf } from "../pairing/round.js";
import { deleteMatches, updateMatch } from "../storage/matches.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

/** Pairs an unopened round again, with as little change as possible. */

/**
 * The `source` of a previewed match says that an organiser arranged it with a swap. A chosen bye keeps its mark while a
 * late entry is paired with its player, who gets the bye back if the numbers become odd again.
 */
export function markOfSwap({ secondId }: Pick<LeagueMatch, "secondId">): "bye" | "organiser" {
  return secondId === null ? "bye" : "organiser";
}

function keyOf(pairing: Pairing): string {
  return pairedMemberIds(pairing).sort().join();
}

/**
 * Stores the pairings in the previewed matches. A pair that stays together keeps its match, and the others take the
 * remaining numbers in order. A round robin's schedule changes with its size, so it is numbered in order throughout,
 * which brings the same numbers back with the same players. Returns the pairings that need a new match.
 */
export async function reuseMatches(
  leagueTx: LeagueTransaction,
  { format }: Season,
  before: readonly LeagueMatch[],
  pairings: readonly Pairing[],
): Promise<Pairing[]> {
  const spare = new Set(before);
  const unplaced = new Set(pairings);
  async function place(match: LeagueMatch, pairing: Pairing, source: LeagueMatch["source"]): Promise<void> {
    spare.delete(match);
    unplaced.delete(pairing);
    const { firstId, secondId = null } = pairing;
    await updateMatch(leagueTx.tx, match, { firstId, secondId, source });
  }

  const byKey = new Map(pairings.map((pairing) => [keyOf(pairing), pairing]));
  for (const match of format === "roundRobin" ? [] : before) {
    const same = byKey.get(keyOf(pairingOf(match)));
    if (!same) continue;
    spare.delete(match);
    unplaced.delete(same);
  }
  for (const match of [...spare].filter(({ source }) => source === "bye")) {
    const { firstId } = match;
    const theirs = [...unplaced].find((pairing) => pairedMemberIds(pairing).includes(firstId));
    if (!theirs) continue;
    unplaced.delete(theirs);
    await place(match, { firstId, secondId: pairedMemberIds(theirs).find((id) => id !== firstId) }, "bye");
  }
  for (const match of [...spare]) {
    const [next] = unplaced;
    if (next) await place(match, next, null);
  }
  await deleteMatches(
    leagueTx.tx,
    [...spare].map(({ id }) => id),
  );
  return [...unplaced];
}
