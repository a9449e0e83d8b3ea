import type { LeagueMatch } from "../../generated/sqlite/client.js";
import { memberPlaceholder } from "../organising/audit.js";
import { findAllMembers } from "../storage/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { membersAffectedBy } from "./approvers.js";
import type { MatchEffect } from "./changes.js";

type ResultCounts = Record<"won" | "drawn" | "lost", number>;

/** Returns each member's record in matches that are being added or removed, such as "2 won, 0 drawn, 1 lost". */
export function describeRecords(effects: readonly MatchEffect[]): Map<number, string> {
  const tallies = new Map<number | undefined, ResultCounts>(
    membersAffectedBy(effects).map((id) => [id, { won: 0, drawn: 0, lost: 0 }]),
  );
  for (const { players, before, after } of effects) {
    const result = after ?? before;
    for (const side of [0, 1]) {
      const tally = tallies.get(players[side]);
      if (!tally || result === null) continue;
      if (result === "draw") tally.drawn++;
      else if (result === (side === 0 ? "first" : "second")) tally.won++;
      else tally.lost++;
    }
  }
  return new Map(
    [...tallies].map(([id = 0, { won, drawn, lost }]) => [id, `${won} won, ${drawn} drawn, ${lost} lost`]),
  );
}

/** Returns a line with the record of each affected member who is on Discord, for approvers of a change to many matches. */
export async function recordLines(
  { tx, league }: LeagueTransaction,
  effects: readonly MatchEffect[],
): Promise<string[]> {
  const tallies = describeRecords(effects);
  const people = (await findAllMembers(tx, league)).filter(({ id, player }) => player && tallies.has(id));
  return people.map(({ id }) => `${memberPlaceholder(id)}: ${tallies.get(id)}`);
}

/** Returns the effects of giving existing matches to a member, or of taking them away. */
export function effectsOf(
  matches: readonly Pick<LeagueMatch, "firstId" | "secondId" | "result">[],
  fate: "added" | "removed",
): MatchEffect[] {
  return matches.map(({ firstId, secondId, result }) => ({
    players: [firstId, secondId ?? undefined],
    before: fate === "removed" ? result : null,
    after: fate === "added" ? result : null,
  }));
}
