import { z } from "zod";
import type { LeagueMatch } from "../../generated/sqlite/client.js";
import { MatchResult } from "../../generated/sqlite/enums.js";
import type { Verdict } from "../rules.js";

/** The statuses and results of matches. Worker threads import this module, so it must not import the rulesets. */

export const MATCH_RESULTS = Object.values(MatchResult);

/** The statuses of a match that has been paired, and has no result that stands. */
export const UNSETTLED = ["playing", "reported", "disputed"] as const;

export function isUnsettled({ status }: Pick<LeagueMatch, "status">): boolean {
  return UNSETTLED.some((each) => each === status);
}

export type WinDrawLoss = Record<Verdict, number>;

export function emptyWinDrawLoss(): WinDrawLoss {
  return { win: 0, draw: 0, loss: 0 };
}

export function verdictFor(match: Pick<LeagueMatch, "firstId" | "result">, memberId: number): Verdict {
  if (match.result === "draw") return "draw";
  return match.result === (match.firstId === memberId ? "first" : "second") ? "win" : "loss";
}

export function opponentIdOf(
  { firstId, secondId }: Pick<LeagueMatch, "firstId" | "secondId">,
  memberId: number,
): number | null {
  return firstId === memberId ? secondId : firstId;
}

export const lineUpsSchema = z.array(z.object({ force: z.string().optional(), units: z.array(z.string()) }));
/** The force and the units of the first player, and then of the second. */
export type LineUps = z.infer<typeof lineUpsSchema>;

const resultsSchema = z.array(z.enum(MatchResult));

export function formerResultsOf({ formerResults }: Pick<LeagueMatch, "formerResults">): MatchResult[] {
  return resultsSchema.parse(JSON.parse(formerResults));
}

/** "Ann beat Bo", from the first player's name and the second's. */
export function describeResult(result: MatchResult, first: string, second: string): string {
  switch (result) {
    case "first":
      return `${first} beat ${second}`;
    case "second":
      return `${second} beat ${first}`;
    case "draw":
      return `${first} and ${second} drew`;
    case "neither":
      return `${first} and ${second} both lost`;
  }
}
