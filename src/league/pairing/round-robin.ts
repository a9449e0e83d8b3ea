import { present } from "../../engine/basics/lists.js";
import { type Contender, edgesAmong, heaviestPairs, type Pairing, type VertexPair } from "./matching.js";

/** Returns how many rounds it takes for every player to meet every other. */
export function roundsToMeetAll(players: number): number {
  return players - 1 + (players % 2);
}

/** Returns the round, from 0, in which two seeds meet by the circle method. */
function roundOfMeeting(low: number, high: number, seeds: number): number {
  const circle = roundsToMeetAll(seeds);
  return (high === circle ? 2 * low : low + high) % circle;
}

/**
 * Pairs as many as possible of those who have not met, by the circle method's timetable where it still fits, so that
 * drops and late entries need no new one. Whoever is left over sits out. No pairings means that everybody has met.
 */
export function pairRoundRobin(bySeed: readonly Contender[], dropped: ReadonlySet<number>, round: number): Pairing[] {
  const at = (seed: number): Contender => present(bySeed[seed], "a player");
  const isScheduled = (low: number, high: number): boolean => roundOfMeeting(low, high, bySeed.length) === round - 1;
  const edges = edgesAmong(bySeed.length, (low, high) => {
    if (dropped.has(at(low).id) || dropped.has(at(high).id) || at(low).met.has(at(high).id)) return undefined;
    const unmet = 2 * bySeed.length - at(low).met.size - at(high).met.size;
    return isScheduled(low, high) ? 4 * bySeed.length ** 2 : unmet;
  });
  // The timetable's own pairs are kept, unless keeping them all leaves two players without a match.
  const scheduled = edges.filter(([low, high]) => isScheduled(low, high)).map(([low, high]): VertexPair => [low, high]);
  const seated = new Set(scheduled.flat());
  const kept = [...scheduled, ...heaviestPairs(edges.filter(([low, high]) => !seated.has(low) && !seated.has(high)))];
  const isFull = 2 * kept.length >= bySeed.length - dropped.size - 1;
  const pairs = isFull ? kept.sort(([a], [b]) => a - b) : heaviestPairs(edges);
  return pairs.map(([low, high]) => {
    // The lower seed is first if the two seeds differ in parity, which balances everybody's sides as far as possible.
    const [first, second] = (low + high) % 2 === 0 ? [high, low] : [low, high];
    return { firstId: at(first).id, secondId: at(second).id };
  });
}
