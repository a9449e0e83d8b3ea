import { sum } from "../../engine/basics/lists.js";
import type { LeagueRules, Verdict } from "../rules.js";

/**
 * Buchholz and Sonneborn-Berger. Unplayed rounds in a Swiss season follow article 16 of FIDE's Play-Off and Tie-Break
 * Regulations (Handbook C.07), in the edition of August 2024.
 */

/** One player's part in one round. */
export interface RoundResult {
  /** A `missed` round had no pairing for the player, and a `void` one had no result. */
  readonly kind: "played" | "bye" | "forfeit" | "missed" | "void";
  readonly opponent: number | null;
  /** Absent where the round scored nothing at all. */
  readonly verdict?: Verdict;
}

export interface Scorecard {
  readonly id: number;
  readonly points: number;
  /** The player's results, in the order of the rounds. */
  readonly rounds: readonly RoundResult[];
}

export interface TieBreaks {
  /** Buchholz: the total points of the player's opponents. */
  readonly opposition: number;
  /** Sonneborn-Berger: the points of the opponents whom the player beat, plus half of those that they drew with. */
  readonly beaten: number;
}

const SHARES: Record<Verdict, number> = { win: 1, draw: 0.5, loss: 0 };

function totals({ rounds }: Scorecard, opponentPoints: (round: RoundResult) => number): TieBreaks {
  return {
    opposition: sum(rounds.map(opponentPoints)),
    beaten: sum(rounds.map((round) => SHARES[round.verdict ?? "loss"] * opponentPoints(round))),
  };
}

/** A forfeit counts like any other game, and a round with no opponent or no result adds nothing. */
export function plainTieBreaks(scorecards: readonly Scorecard[]): (scorecard: Scorecard) => TieBreaks {
  const points = new Map<number | null, number>(scorecards.map((scorecard) => [scorecard.id, scorecard.points]));
  return (scorecard) => totals(scorecard, ({ opponent, verdict }) => (verdict ? (points.get(opponent) ?? 0) : 0));
}

/** What a player is worth to their opponents: each round missed since they last turned up counts as a draw (16.3). */
function adjustedPoints({ points, rounds }: Scorecard, rules: LeagueRules): number {
  const isAbsence = ({ kind, verdict }: RoundResult): boolean =>
    kind === "missed" || (kind === "forfeit" && verdict !== "win");
  const sinceLeaving = rounds.slice(rounds.findLastIndex((round) => !isAbsence(round)) + 1);
  return points + rules.draw * sinceLeaving.filter(({ kind }) => kind === "missed").length;
}

/** A player's own unplayed round counts as a game against somebody with the same points as themselves (16.4). */
export function swissTieBreaks(
  scorecards: readonly Scorecard[],
  rules: LeagueRules,
): (scorecard: Scorecard) => TieBreaks {
  const points = new Map<number | null, number>(
    scorecards.map((scorecard) => [scorecard.id, adjustedPoints(scorecard, rules)]),
  );
  return (scorecard) =>
    totals(scorecard, ({ kind, opponent }) => (kind === "played" ? (points.get(opponent) ?? 0) : scorecard.points));
}
