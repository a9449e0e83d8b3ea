import { best, present, sortedBy } from "../../basics/lists.js";
import { memoised, memoisedWeakly } from "../../basics/memo.js";
import { Refusal } from "../../basics/refusal.js";
import { canSee, isBlocking } from "../../board/blocking.js";
import type { BoardMap } from "../../board/map.js";
import { perMap } from "../../board/map-tables.js";
import { distancesFrom } from "../../board/paths.js";
import { allSquares, distance, type Size, type Square } from "../../board/square.js";

/** What the enemy could do if it played first. */
export interface FirstMove {
  readonly size: Size;
  /** Every square on which an enemy might start. */
  readonly starts: readonly Square[];
  /** How far it could move and still shoot, in squares. */
  readonly reach: number;
  isOpen(at: Square): boolean;
  /** Trace the line from `at`. Whatever hides a unit is usually near it, so that is several times quicker. */
  isInSight(at: Square, enemyAt: Square): boolean;
}

/** More than the two ends of a map need, in a game whose enemies do not move during set-up. */
const MOST_FIRST_MOVES = 4;

type FirstMoveMaker = (map: BoardMap, starts: readonly Square[], reach: number) => FirstMove;

/** Returns the same object for the same question, so that what `shelteredStart` works out serves for every unit. */
export function rememberedFirstMove(make: FirstMoveMaker): FirstMoveMaker {
  const movesOn = perMap((map) =>
    memoised(
      (starts: readonly Square[], reach: number) => make(map, starts, reach),
      (starts, reach) => `${reach} ${starts}`,
      MOST_FIRST_MOVES,
    ),
  );
  return (map, starts, reach) => movesOn(map)(starts, reach);
}

/** For the games whose only terrain is what blocks both moves and sight. */
export const firstMoveOver = rememberedFirstMove((map, starts, reach) => ({
  size: map,
  starts,
  reach,
  isOpen: (at) => !isBlocking(map, at),
  isInSight: (at, enemyAt) => canSee(map, at, enemyAt),
}));

/** How far the enemy must move to reach each square, and to see it. */
const approachOf = memoisedWeakly((enemy: FirstMove) => {
  const moves = distancesFrom(enemy.size, enemy.starts, (_, to) => (enemy.isOpen(to) ? "free" : "blocked"));
  const moveTo = (at: Square): number => moves[at] ?? Number.POSITIVE_INFINITY;
  const enemySquares = allSquares(enemy.size)
    .filter((at) => moveTo(at) <= enemy.reach)
    .sort((a, b) => moveTo(a) - moveTo(b));
  const moveToSee = memoised((at: Square): number => {
    const enemyAt = enemySquares.find((each) => enemy.isInSight(at, each));
    return enemyAt === undefined ? Number.POSITIVE_INFINITY : moveTo(enemyAt);
  });
  return { moveTo, moveToSee };
});

export interface StartRequest {
  /** Where the unit may start. */
  readonly zone: readonly Square[];
  readonly friends: readonly Square[];
  /** Where the unit would start if the enemy could not shoot. */
  readonly ideal: Square;
  readonly enemy: FirstMove;
}

/** Only so many of the squares nearest the ideal are weighed, so that a large map takes no longer. */
const MOST_WEIGHED = 60;

/**
 * The square that Sortie suggests for a unit: the nearest to the ideal that no enemy can see after its first move, with
 * a gap between friends if there is room. Failing that, it is the square that the enemy must move farthest to see.
 */
export function shelteredStart({ zone, friends, ideal, enemy }: StartRequest): Square {
  const { moveTo, moveToSee } = approachOf(enemy);

  // A walled-in square is well hidden, but a unit there could never join the battle.
  const free = preferring(
    zone.filter((at) => !friends.includes(at)),
    (at) => Number.isFinite(moveTo(at)),
  );
  if (free.length === 0)
    throw new Refusal("This map has no room to deploy so many units. Field fewer, or play on a larger map.");
  const nearest = sortedBy(free, (at) => distance(at, ideal)).slice(0, MOST_WEIGHED);
  const spaced = preferring(nearest, (at) => friends.every((friend) => distance(at, friend) >= 2));
  const isHidden = (at: Square): boolean => moveToSee(at) > enemy.reach;
  return spaced.find(isHidden) ?? nearest.find(isHidden) ?? present(best(spaced, moveToSee), "room to deploy");
}

/** The squares that pass the test, or all of them if none does. */
export function preferring(squares: readonly Square[], isWanted: (at: Square) => boolean): readonly Square[] {
  const wanted = squares.filter(isWanted);
  return wanted.length > 0 ? wanted : squares;
}
