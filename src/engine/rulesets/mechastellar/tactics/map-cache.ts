import { memoised } from "../../../basics/memo.js";
import { INCHES_PER_SQUARE, inchesBetween } from "../../../board/inches.js";
import { type BoardMap, groundAt } from "../../../board/map.js";
import { waysOver } from "../../../board/paths.js";
import { distance, isTouching, type Square, square } from "../../../board/square.js";
import type { Spread } from "../../../skirmish/attacks/chance.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { clashSpread, shotSpread } from "../attack/odds.js";
import { type Clash, numberToEvade, type Shot, type ShotCircumstances, type Stance } from "../attack/pools.js";
import { canSee, hasHighGround, isInCover } from "../movement/terrain.js";
import type { Scenario } from "../state.js";

/** What the ground does to a shot from one square at another. */
export type Angle = Pick<ShotCircumstances, "inches" | "isInCover" | "isIndirect" | "hasHighGround">;

/** What follows from the map and the dice alone, remembered for a whole game. It takes no notice of units. */
export interface MapCache {
  angle(from: Square, to: Square): Angle;
  /** The walking distance in squares, round buildings. */
  walk(from: Square, to: Square): number;
  /** The best angles on a square that a unit could get by moving so many inches. */
  vantages(from: Square, to: Square, move: number): readonly Angle[];
  shotSpread(shot: Shot): Spread;
  clashSpread(clash: Clash, stance: Stance): Spread;
}

function angleOf(map: BoardMap, from: Square, to: Square): Angle {
  const isIndirect = !canSee(map, from, to);
  return {
    inches: inchesBetween(from, to),
    isIndirect,
    isInCover: isIndirect || isInCover(map, from, to),
    hasHighGround: hasHighGround(map, { at: from, timed: [] }, { at: to }),
  };
}

/** Tells apart the angles that differ in more than range, by a number below 8. */
export function kindOf({ isIndirect, isInCover, hasHighGround }: Angle): number {
  return 4 * Number(isIndirect) + 2 * Number(isInCover) + Number(hasHighGround);
}

function nearestOfEachKind(angles: readonly Angle[]): Angle[] {
  const nearest = new Map<number, Angle>();
  for (const angle of angles) {
    const known = nearest.get(kindOf(angle));
    if (!known || angle.inches < known.inches) nearest.set(kindOf(angle), angle);
  }
  return [...nearest.values()];
}

export function mapCacheOf({ map }: Scenario): MapCache {
  const stride = square(0, map.rows);
  const angle = memoised(
    (from: Square, to: Square) => angleOf(map, from, to),
    (from, to) => from * stride + to,
  );
  const ways = memoised((from: Square) => waysOver(map, [from], (at) => groundAt(map, at) !== "building"));
  const reach = memoised(
    (from: Square, move: number) => [...ways(from).values()].filter(({ length }) => length * INCHES_PER_SQUARE <= move),
    (from, move) => move * stride + from,
  );
  return {
    angle,
    walk: (from, to) => ways(from).get(to)?.length ?? map.rows + map.columns + distance(from, to),
    vantages: memoised(
      (from: Square, to: Square, move: number) => {
        const stops = reach(from, move).filter(({ at }) => !isTouching(at, to));
        return nearestOfEachKind(stops.map(({ at }) => angle(at, to)));
      },
      (from, to, move) => (move * stride + from) * stride + to,
    ),
    shotSpread: memoised(
      shotSpread,
      (shot) => `${poolSize(shot.shots)} ${numberToEvade(shot)} ${poolSize(shot.bonusHits) - poolSize(shot.blocks)}`,
    ),
    clashSpread: memoised(
      clashSpread,
      ({ attack, defence, bonusHits, blocks }, stance) =>
        `${[attack, defence, bonusHits, blocks].map(poolSize)} ${stance}`,
    ),
  };
}
