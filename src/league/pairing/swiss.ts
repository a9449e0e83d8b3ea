import { present, range } from "../../engine/lists.js";
import { type Contender, heaviestPairs, leaning, type Pair, type Pairing, withSides } from "./matching.js";

/** What each fault costs a pairing. Each outweighs any likely number of those below it. */
const COSTS = { secondBye: 2 ** 47, rematch: 2 ** 40, scoreGroup: 2 ** 16, sides: 2 ** 12 };
const BEST = 2 ** 49;

/** In a field this small, one round's pairings can leave none for a later round, so the rest are planned. */
const MOST_PLANNED = 10;
const PLANNING_STEPS = 20_000;

export function roundsToLeaveOneUnbeaten(players: number): number {
  return Math.max(1, Math.ceil(Math.log2(players)));
}

/** The vertex after the last player's is the bye. */
function costIn(field: readonly Contender[]): (low: number, high: number) => number {
  const scores = [...new Set(field.map(({ points }) => points))];
  const groups = field.map(({ points }) => scores.indexOf(points));
  const halfGroup = field.map(({ points }) => Math.floor(field.filter((each) => each.points === points).length / 2));
  const fewestByes = Math.min(...field.map(({ byes }) => byes));
  const leanings = field.map(leaning);

  return (low, high) => {
    const higher = present(field[low], "a player");
    const lower = field[high];
    const groupGap = (groups[high] ?? scores.length) - (groups[low] ?? 0);
    // It matters most that the leaders meet each other.
    const apart = COSTS.scoreGroup * groupGap ** 2 * (scores.length - (groups[low] ?? 0));
    if (!lower) return (higher.byes > fewestByes ? COSTS.secondBye : 0) + apart + high - low;
    const [a = 0, b = 0] = [leanings[low], leanings[high]];
    const clash = a * b > 0 ? Math.min(Math.abs(a), Math.abs(b)) : 0;
    // Within a score group the top half meets the bottom half. Between groups, neighbours meet.
    const offIdeal = Math.abs(high - low - (groupGap === 0 ? (halfGroup[low] ?? 0) : 0));
    return (higher.met.has(lower.id) ? COSTS.rematch : 0) + apart + COSTS.sides * clash + offIdeal;
  };
}

/** The first of so many rounds in which no pair is used twice, if a short search finds any. */
function firstOfPlan(vertices: number, allowed: readonly Pair[], rounds: number): Pair[] | undefined {
  let steps = 0;
  function extend(free: readonly Pair[], unpaired: readonly number[], roundsLeft: number): Pair[] | undefined {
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
  return extend(allowed, range(0, vertices - 1), rounds)?.slice(0, vertices / 2);
}

function withRoomForLaterRounds(field: readonly Contender[], pairs: Pair[], roundsLeft: number): Pair[] {
  const vertices = 2 * pairs.length;
  const cost = costIn(field);
  const isFresh = ([low, high]: Pair): boolean => {
    const { met, byes } = present(field[low], "a player");
    return high === field.length ? byes === 0 : !met.has(present(field[high], "a player").id);
  };
  const fresh = range(0, vertices - 2)
    .flatMap((low) => range(low + 1, vertices - 1).map((high): Pair => [low, high]))
    .filter(isFresh)
    .sort((a, b) => cost(...a) - cost(...b));
  const left = fresh.filter(([low, high]) => !pairs.some((pair) => pair[0] === low && pair[1] === high));
  for (const rounds of range(2, roundsLeft).reverse()) {
    if (firstOfPlan(vertices, left, rounds - 1)) return pairs;
    const planned = firstOfPlan(vertices, fresh, rounds);
    if (planned) return planned;
  }
  return pairs;
}

/** `roundsLeft` counts this one. The leaders come first, and any bye last. */
export function pairSwiss(field: readonly Contender[], roundsLeft: number): Pairing[] {
  const vertices = field.length + (field.length % 2);
  const cost = costIn(field);
  const best = heaviestPairs(vertices, (low, high) => BEST - cost(low, high));
  const pairs = vertices <= MOST_PLANNED ? withRoomForLaterRounds(field, best, roundsLeft) : best;
  const isBye = ([, high]: Pair): number => Number(high === field.length);
  return pairs
    .toSorted((a, b) => isBye(a) - isBye(b))
    .map(([low, high], place) => {
      const [higher, lower] = [present(field[low], "a player"), field[high]];
      return lower ? withSides(higher, lower, place % 2 === 0) : { firstId: higher.id };
    });
}
