import { setImmediate } from "node:timers/promises";
import { best, chunks } from "../../engine/basics/lists.js";
import type { LeagueMatch } from "../../generated/sqlite/client.js";
import { byTimePlayed, type PackedMatchLog, unpackMatchLog } from "../match-log/packed.js";
import { type RatedMatch, type Rating, rateMatch } from "./glicko.js";

const SCORES = { first: 1, second: 0, draw: 0.5 } as const;

export const RATED_COLUMNS = ["firstId", "secondId", "result", "playedAt"] as const;
export type RatedLog = PackedMatchLog<(typeof RATED_COLUMNS)[number]>;

/** A member's rating after their first `match` rated matches. */
export type RatingHistoryPoint = Rating & { readonly match: number };

export interface RecomputedRatings {
  readonly ratings: Map<number, Rating>;
  /** The rating history of the member in `followedId`. A long history keeps only as many points as a chart can show. */
  readonly history: readonly RatingHistoryPoint[];
}

const MATCHES_PER_CHUNK = 2000;
/** A bucket is about two pixels of a chart. */
const HISTORY_BUCKETS = 300;

export function asRated(match: Pick<LeagueMatch, "firstId" | "secondId" | "result" | "playedAt">): RatedMatch[] {
  const { firstId, secondId, result, playedAt } = match;
  if (secondId === null || result === null || result === "neither") return [];
  return [{ firstId, secondId, score: SCORES[result], at: playedAt.getTime() }];
}

/** Keeps the lowest, the highest and the last point of each bucket. */
function downsample(history: readonly RatingHistoryPoint[]): RatingHistoryPoint[] {
  return chunks(history, Math.max(1, Math.ceil(history.length / HISTORY_BUCKETS))).flatMap((part) => {
    const kept = [best(part, ({ rating }) => -rating), best(part, ({ rating }) => rating), part.at(-1)];
    return part.filter((point) => kept.includes(point));
  });
}

/** Rates the whole log from the start. It yields between chunks, because a transaction runs it on the main thread. */
export async function recomputeRatings({
  log,
  followedId,
}: {
  log: RatedLog;
  followedId?: number;
}): Promise<RecomputedRatings> {
  const ratings = new Map<number, Rating>();
  const history: RatingHistoryPoint[] = [];
  for (const [index, chunk] of chunks((await unpackMatchLog(log)).sort(byTimePlayed), MATCHES_PER_CHUNK).entries()) {
    if (index > 0) await setImmediate();
    for (const match of chunk.flatMap(asRated)) {
      rateMatch(ratings, match);
      const followed =
        match.firstId === followedId || match.secondId === followedId ? ratings.get(followedId) : undefined;
      if (followed) history.push({ match: history.length + 1, ...followed });
    }
  }
  return { ratings, history: downsample(history) };
}
