import glicko2 from "glicko2-lite";
import { z } from "zod";
import { DAY } from "../../time/durations.js";

export const ratingSchema = z.object({
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  /** When the last rated match was, in milliseconds since 1970. */
  at: z.number(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
});
export type Rating = z.infer<typeof ratingSchema>;

/** Glickman's own starting figures. */
export const INITIAL_RATING: Rating = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  at: 0,
  wins: 0,
  draws: 0,
  losses: 0,
};
const TAU = 0.5;
const SCALE = 173.7178;

/** Each match is rated as a period of its own, and a week without one counts as an empty period. */
const IDLE_PERIOD = 7 * DAY;
/** A rating is provisional while its deviation is above this. About six matches bring a newcomer below it. */
const PROVISIONAL_ABOVE = 160;

/** Returns the rating at a later time. Its value is the same, and its deviation has grown. */
export function decayedRating(before: Rating, now: number): Rating {
  const periods = Math.max(0, now - before.at) / IDLE_PERIOD;
  const deviation = Math.sqrt(before.deviation ** 2 + periods * (before.volatility * SCALE) ** 2);
  return { ...before, deviation: Math.min(INITIAL_RATING.deviation, deviation) };
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL_ABOVE;
}

/** Returns the rating after one Glicko-2 rating period. A score is 1, ½ or 0. */
export function afterPeriod(
  own: Rating,
  games: readonly { readonly opponent: Rating; readonly score: number }[],
): Rating {
  const opponents = games.map(({ opponent, score }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    score,
  ]);
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, opponents, { tau: TAU });
  const scored = (score: number): number => games.filter((game) => game.score === score).length;
  return {
    rating,
    deviation: rd,
    volatility: vol,
    at: own.at,
    wins: own.wins + scored(1),
    draws: own.draws + scored(0.5),
    losses: own.losses + scored(0),
  };
}

export interface RatedMatch {
  readonly firstId: number;
  readonly secondId: number;
  /** The first player's score. */
  readonly score: number;
  readonly at: number;
}

/** Updates both players in `ratings`. Matches must come in the order in which they were played. */
export function rateMatch(ratings: Map<number, Rating>, { firstId, secondId, score, at }: RatedMatch): void {
  const first = { ...decayedRating(ratings.get(firstId) ?? INITIAL_RATING, at), at };
  const second = { ...decayedRating(ratings.get(secondId) ?? INITIAL_RATING, at), at };
  ratings.set(firstId, afterPeriod(first, [{ opponent: second, score }]));
  ratings.set(secondId, afterPeriod(second, [{ opponent: first, score: 1 - score }]));
}

export function ratingsFrom(matches: readonly RatedMatch[]): Map<number, Rating> {
  const ratings = new Map<number, Rating>();
  for (const match of matches) rateMatch(ratings, match);
  return ratings;
}
