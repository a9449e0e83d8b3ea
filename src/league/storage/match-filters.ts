import type { Prisma } from "../../generated/sqlite/client.js";
import { UNSETTLED } from "../matches/outcomes.js";

/** Conditions on matches that several of the storage modules share. */

export const IS_UNSETTLED: Prisma.LeagueMatchWhereInput = { status: { in: [...UNSETTLED] } };

/** Where two players have a round's match and a challenge too, the round's comes first, as it has a deadline. */
export const ROUND_FIRST = { round: { sort: "desc", nulls: "last" } } as const;

export function matchesBetween(a: number, b: number): Prisma.LeagueMatchWhereInput {
  return {
    OR: [
      { firstId: a, secondId: b },
      { firstId: b, secondId: a },
    ],
  };
}

export function matchesInvolving(memberId: number): Prisma.LeagueMatchWhereInput {
  return { OR: [{ firstId: memberId }, { secondId: memberId }] };
}
