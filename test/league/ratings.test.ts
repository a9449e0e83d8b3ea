import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import {
  afterPeriod,
  decayedRating,
  INITIAL_RATING,
  isProvisional,
  rateMatch,
  ratingsFrom,
} from "../../src/league/ratings/glicko.js";
import { RATED_COLUMNS, recomputeRatings } from "../../src/league/ratings/recompute.js";

const WEEK = 7 * 24 * 3_600_000;
const rated = (rating: number, deviation: number) => ({ ...INITIAL_RATING, rating, deviation });

describe("ratings", () => {
  it("match the example in Glickman's paper", () => {
    const after = afterPeriod(rated(1500, 200), [
      { opponent: rated(1400, 30), score: 1 },
      { opponent: rated(1550, 100), score: 0 },
      { opponent: rated(1700, 300), score: 0 },
    ]);
    // The paper rounds as it goes, which moves its rating by a hundredth.
    expect(after.rating).toBeCloseTo(1464.06, 1);
    expect(after.deviation).toBeCloseTo(151.52, 2);
    expect(after.volatility).toBeCloseTo(0.05999, 4);
  });

  it("rate both players from where they stood before the match", () => {
    const ratings = ratingsFrom([{ firstId: 1, secondId: 2, score: 1, at: 0 }]);
    expect(ratings.get(1).rating - 1500).toBeCloseTo(1500 - ratings.get(2).rating, 9);
    expect(ratings.get(1)).toMatchObject({ wins: 1, losses: 0 });
  });

  it("grow less certain by one empty period a week, up to a newcomer's deviation", () => {
    expect(decayedRating(rated(1700, 60), 10 * WEEK)).toMatchObject({
      rating: 1700,
      deviation: expect.closeTo(Math.sqrt(60 ** 2 + 10 * (0.06 * 173.7178) ** 2), 6),
    });
    expect(decayedRating(rated(1700, 60), 5000 * WEEK).deviation).toBe(350);
  });

  it("are provisional for the first few matches, and again after years away", () => {
    const draws = (count: number) =>
      Array.from({ length: count }, (_, at) => ({ firstId: 1, secondId: 2, score: 0.5, at }));
    expect(isProvisional(ratingsFrom(draws(3)).get(1))).toBe(true);
    const settled = ratingsFrom(draws(8)).get(1);
    expect([isProvisional(settled), isProvisional(decayedRating(settled, 150 * WEEK))]).toEqual([false, true]);
  });
});

it("thins a long rating history for its chart, and keeps its ends and its extremes", async () => {
  const start = Date.UTC(2020, 0);
  const matches = range(1, 3000).map((number) => ({
    firstId: 1,
    secondId: 2,
    score: number % 500 < 200 ? 1 : 0,
    at: start + number * 1000,
  }));
  const lines = matches.map(({ score, at }, index) =>
    [index + 1, 1, 2, score ? "first" : "second", new Date(at).toISOString().replace("Z", "+00:00")].join("\t"),
  );
  const { history } = await recomputeRatings({
    log: { columns: ["number", ...RATED_COLUMNS], pages: [lines.join("\n")], matches: 3000 },
    followedId: 1,
  });
  const ratings = new Map();
  const whole = matches.map((match) => {
    rateMatch(ratings, match);
    return ratings.get(1).rating;
  });
  expect(history.length).toBeLessThanOrEqual(900);
  expect(history.map(({ rating }) => rating)).toEqual(history.map(({ match }) => whole[match - 1]));
  expect(history.map(({ rating }) => rating)).toEqual(
    expect.arrayContaining([Math.min(...whole), Math.max(...whole), whole.at(-1)]),
  );
});
