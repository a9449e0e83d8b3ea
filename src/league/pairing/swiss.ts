import { best, present, range } from "../../engine/basics/lists.js";
import {
  type Contender,
  edgesAmong,
  heaviestPairs,
  type Pairing,
  sideImbalance,
  type VertexPair,
  withSides,
} from "./matching.js";

/** The cost of each fault in a pairing. Each cost outweighs any likely number of the faults below it. */
const COSTS = {
  secondBye: 2 ** 47,
  rematch: 2 ** 40,
  higherBye: 2 ** 31,
  newPair: 2 ** 26,
  scoreGroup: 2 ** 16,
  sides: 2 ** 12,
};
const BEST = 2 ** 49;
/**
 * Caps the cost of giving the bye to a higher place, which would otherwise outweigh a rematch. No bye has to go this
 * high.
 */
const MOST_PLACES_FOR_BYE = 255;

/** In a field of up to this size, a round's pairings can force a rematch later, so the remaining rounds are planned too. */
const MOST_PLANNED = 10;
const PLANNING_STEPS = 20_000;

/** In a field larger than this, each player is first tried against only their likeliest opponents. */
const MOST_TRIED_IN_FULL = 64;
/**
 * The size of a player's shortlist: opponents from the whole field, and from each nearby score group and side
 * imbalance.
 */
const LIKELIEST = { overall: 24, ofEachKind: 2, groupsAway: 2 };

export function roundsToLeaveOneUnbeaten(players: number): number {
  return Math.max(1, Math.ceil(Math.log2(players)));
}

/** Returns a function for the cost of pairing two places in the field. The place after the last player's is the bye. */
function costIn(field: readonly Contender[], kept: readonly Pairing[] = []): (low: number, high: number) => number {
  const scores = [...new Set(field.map(({ points }) => points))];
  const groups = field.map(({ points }) => scores.indexOf(points));
  const halfGroup = field.map(({ points }) => Math.floor(field.filter((each) => each.points === points).length / 2));
  const fewestByes = Math.min(...field.map(({ byes }) => byes));
  const imbalances = field.map(sideImbalance);
  const keptSeconds = new Map(kept.map(({ firstId, secondId }) => [firstId, secondId]));

  return (low, high) => {
    const higher = present(field[low], "a player");
    const lower = field[high];
    if (!lower) {
      const placesFromLast = Math.min(field.length - 1 - low, MOST_PLACES_FOR_BYE);
      return (higher.byes > fewestByes ? COSTS.secondBye : 0) + COSTS.higherBye * placesFromLast;
    }
    if (keptSeconds.get(higher.id) === lower.id || keptSeconds.get(lower.id) === higher.id) return 0;
    const groupGap = (groups[high] ?? 0) - (groups[low] ?? 0);
    // It matters most that the leaders meet each other.
    const apart = COSTS.scoreGroup * groupGap ** 2 * (scores.length - (groups[low] ?? 0));
    const [a = 0, b = 0] = [imbalances[low], imbalances[high]];
    const clash = a * b > 0 ? Math.min(Math.abs(a), Math.abs(b)) : 0;
    // Within a score group the top half meets the bottom half. Between groups, neighbours meet.
    const offIdeal = Math.abs(high - low - (groupGap === 0 ? (halfGroup[low] ?? 0) : 0));
    return (higher.met.has(lower.id) ? COSTS.rematch : 0) + COSTS.newPair + apart + COSTS.sides * clash + offIdeal;
  };
}

type Cost = ReturnType<typeof costIn>;

/** For each player, the places of their likeliest opponents. */
function shortlists(field: readonly Contender[], cost: Cost): Set<number>[] {
  const scores = [...new Set(field.map(({ points }) => points))];
  const players = field.map((player, place) => ({
    place,
    group: scores.indexOf(player.points),
    imbalance: sideImbalance(player),
  }));
  return players.map(({ place: own, group: ownGroup }) => {
    const others = players
      .filter(({ place }) => place !== own)
      .map((other) => ({ other, price: cost(Math.min(own, other.place), Math.max(own, other.place)) }))
      .sort((a, b) => a.price - b.price);
    const seen = new Map<string, number>();
    const likely = others.filter(({ other: { group, imbalance } }, rank) => {
      if (Math.abs(group - ownGroup) > LIKELIEST.groupsAway) return rank < LIKELIEST.overall;
      const kind = `${group} ${imbalance}`;
      const before = seen.get(kind) ?? 0;
      seen.set(kind, before + 1);
      return rank < LIKELIEST.overall || before < LIKELIEST.ofEachKind;
    });
    return new Set(likely.map(({ other }) => other.place));
  });
}

/** Uses the shortlists' pairing if it seats everybody, with no rematch and the best bye. Otherwise it tries every pair. */
function cheapestPairs(field: readonly Contender[], vertices: number, cost: Cost): VertexPair[] {
  const among = (isTried: (low: number, high: number) => boolean): VertexPair[] =>
    heaviestPairs(edgesAmong(vertices, (low, high) => (isTried(low, high) ? BEST - cost(low, high) : undefined)));
  if (vertices <= MOST_TRIED_IN_FULL) return among(() => true);
  const bye = field.length;
  const lists = shortlists(field, cost);
  const bestForBye = best(field.keys(), (place) => -cost(place, bye));
  const pairs = among((low, high) =>
    high === bye ? low === bestForBye : Boolean(lists[low]?.has(high) || lists[high]?.has(low)),
  );
  const isSound =
    2 * pairs.length === vertices && pairs.every(([low, high]) => high === bye || cost(low, high) < COSTS.rematch);
  return isSound ? pairs : among(() => true);
}

/**
 * Searches briefly for `rounds` rounds with no pair used twice, and returns the first, without the vertices in
 * `settled`.
 */
function firstOfPlan(
  vertices: number,
  allowed: readonly VertexPair[],
  rounds: number,
  settled: readonly number[] = [],
): VertexPair[] | undefined {
  let steps = 0;
  function extend(
    free: readonly VertexPair[],
    unpaired: readonly number[],
    roundsLeft: number,
  ): VertexPair[] | undefined {
    const [next] = unpaired;
    if (next === undefined) return roundsLeft === 1 ? [] : extend(free, range(0, vertices - 1), roundsLeft - 1);
    for (const pair of free.filter(([low, high]) => low === next && unpaired.includes(high))) {
      if (steps++ > PLANNING_STEPS) return undefined;
      const rest = extend(
        free.filter((each) => each !== pair),
        unpaired.filter((each) => !pair.includes(each)),
        roundsLeft,
      );
      if (rest) return [pair, ...rest];
    }
    return undefined;
  }
  const unpaired = range(0, vertices - 1).filter((vertex) => !settled.includes(vertex));
  return extend(allowed, unpaired, rounds)?.slice(0, unpaired.length / 2);
}

/** Changes the pairs, if need be, so that later rounds can avoid rematches. It never changes who has the bye. */
function withRoomForLaterRounds(field: readonly Contender[], pairs: VertexPair[], roundsLeft: number): VertexPair[] {
  const vertices = 2 * pairs.length;
  const cost = costIn(field);
  const isFresh = ([low, high]: VertexPair): boolean => {
    const { met, byes } = present(field[low], "a player");
    return high === field.length ? byes === 0 : !met.has(present(field[high], "a player").id);
  };
  const fresh = range(0, vertices - 2)
    .flatMap((low) => range(low + 1, vertices - 1).map((high): VertexPair => [low, high]))
    .filter(isFresh)
    .sort((a, b) => cost(...a) - cost(...b));
  const left = fresh.filter(([low, high]) => !pairs.some((pair) => pair[0] === low && pair[1] === high));
  const bye = pairs.find(([, high]) => high === field.length);
  const withoutBye = fresh.filter((pair) => pair.join() !== bye?.join());
  for (const rounds of range(2, roundsLeft).reverse()) {
    if (firstOfPlan(vertices, left, rounds - 1)) return pairs;
    const planned = firstOfPlan(vertices, withoutBye, rounds, bye);
    if (planned) return bye ? [...planned, bye] : planned;
  }
  return pairs;
}

/**
 * `roundsLeft` counts this one. The leaders come first, and any bye last. The bye goes to the lowest player of those
 * with fewest byes, unless that forces a rematch. The pairs in `kept` stay together as far as that allows.
 */
export function pairSwiss(field: readonly Contender[], roundsLeft: number, kept: readonly Pairing[] = []): Pairing[] {
  const vertices = field.length + (field.length % 2);
  const cost = costIn(field, kept);
  const cheapest = cheapestPairs(field, vertices, cost);
  const pairs = vertices <= MOST_PLANNED ? withRoomForLaterRounds(field, cheapest, roundsLeft) : cheapest;
  const isBye = ([, high]: VertexPair): number => Number(high === field.length);
  return pairs
    .toSorted((a, b) => isBye(a) - isBye(b))
    .map(([low, high], place) => {
      const [higher, lower] = [present(field[low], "a player"), field[high]];
      return lower ? withSides(higher, lower, place % 2 === 0) : { firstId: higher.id };
    });
}
