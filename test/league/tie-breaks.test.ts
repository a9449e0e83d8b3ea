import { expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { changedRules } from "../../src/league/rules.js";
import { placingsOf } from "../../src/league/season/placings.js";

/**
 * The 16-player Swiss of FIDE's 2023 tie-break exercises, a round to a line: a win (>), a draw (=), a win by forfeit (f)
 * and a bye. Player 12 withdraws after round 3, and 14 misses round 4. A half-point bye is written as a draw by forfeit
 * against a player 0 who is not entered, as a league's byes all have one value.
 */
const ROUNDS = [
  "1>9 2>10 3=11 4>12 13>5 14>6 7>15 8=16",
  "1=13 2>7 3>6 4h0 15>5 8>14 10>9 16>11 12",
  "1=2 3>8 4>13 5>11 6 16>7 9h0 15>10 12f14",
  "1>15 2>16 3=4 5=7 6>10 8>13 11f9",
  "1=4 2=3 5>10 6>8 11>7 9 14>13 16>15",
];

function exercise(format: string) {
  const matches = ROUNDS.flatMap((line, index) =>
    line.split(" ").map((text) => {
      const [, first, sign, second] = /(\d+)(\D?)(\d*)/.exec(text);
      const isForfeit = sign === "f" || sign === "h";
      return {
        round: index + 1,
        firstId: Number(first),
        secondId: sign ? Number(second) : null,
        status: "done",
        result: sign === "=" || sign === "h" ? "draw" : "first",
        source: isForfeit ? "forfeit" : "report",
        isRated: !isForfeit,
      };
    }),
  );
  const entrants = range(1, 16).map((id) => ({ memberId: id, seed: id, cutSeed: null, isDropped: false }));
  const rules = changedRules({}, { win: 2, draw: 1, loss: 0 });
  return placingsOf({ season: { format, stage: "open", firstKnockOutRound: null }, rules, entrants, matches });
}

function inChessPoints(format: string, figure: string, ids: number[]) {
  return ids.map((id) => exercise(format).find((each) => each.id === id)[figure] / 2);
}

it("gives the Buchholz scores of FIDE's exercises, and their order", () => {
  expect(inChessPoints("swiss", "opposition", [2, 1, 3, 4, 16, 5, 8, 11])).toEqual([
    13, 12.5, 15.5, 15, 12.5, 8.5, 13.5, 13.5,
  ]);
  expect(
    exercise("swiss")
      .slice(0, 3)
      .map(({ id }) => id),
  ).toEqual([2, 3, 4]);
});

it("counts unplayed rounds in Sonneborn-Berger too", () => {
  // Player 4 beat 12 (2, and two draws for withdrawing) and 13 (1½), and drew with 3, 1 and a stand-in (3½ each).
  // Player 12 (2) lost to 4, won two unplayed rounds and missed two.
  expect(inChessPoints("swiss", "beaten", [4, 12])).toEqual([3 + 1.5 + (3 * 3.5) / 2, 2 + 2]);
});

it("counts a round robin's forfeit as a game against the real opponent", () => {
  // Player 11 drew with 3 (3½), and beat 7 (1½) and, by forfeit, 9 (1½).
  expect(inChessPoints("roundRobin", "beaten", [11])).toEqual([3.5 / 2 + 1.5 + 1.5]);
});
