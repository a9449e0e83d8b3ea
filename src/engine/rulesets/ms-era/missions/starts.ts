import { best, present } from "../../../basics/lists.js";
import { groundAt } from "../../../board/map.js";
import { allSquares, distance, type Square } from "../../../board/square.js";
import { type FirstMove, preferring, shelteredStart } from "../../../skirmish/set-up/shelter.js";
import { has } from "../data/design.js";
import { canSee, canStandOn, isWater, STICK } from "../movement/terrain.js";
import type { Position } from "../state.js";
import { missionOf } from "./all.js";
import type { StartingUnit, Zone } from "./mission.js";

export function zoneOf(position: Position, unit: StartingUnit): Zone {
  return missionOf(position).zone(position, unit);
}

/** Where a unit may start, whoever stands there now (ME-SETUP-3). */
export function startingSquares(position: Position, unit: StartingUnit, zone = zoneOf(position, unit)): Square[] {
  return zone.squares.filter((at) => canStandOn(position, unit, at));
}

/** Whether another unit's square is nearer than the zone allows (ME-STOLEN-2). */
export function crowds({ spacing = 1 }: Zone, at: Square, other: Square): boolean {
  return distance(at, other) < spacing;
}

export function openSquares(
  position: Position,
  unit: StartingUnit,
  taken: readonly Square[],
  zone = zoneOf(position, unit),
): Square[] {
  return startingSquares(position, unit, zone).filter((at) => !taken.some((other) => crowds(zone, at, other)));
}

/** The nearest free square anywhere, for a unit whose zone is full (ME-SETUP-6). */
export function overflowSquare(position: Position, unit: StartingUnit, near: Square, taken: readonly Square[]): Square {
  const free = allSquares(position.scenario.map).filter((at) => canStandOn(position, unit, at) && !taken.includes(at));
  return present(
    best(free, (at) => -distance(at, near)),
    "room to deploy",
  );
}

/** Beyond this even Artillery loses two dice, so a first-turn kill is unlikely. */
const DEADLY_RANGE = 3 * STICK;

/** What an enemy that plays first could do: one Move, and then a shot (ME-SETUP-8). */
function firstTurnFrom(position: Position, starts: readonly Square[]): FirstMove {
  const { map } = position.scenario;
  return {
    size: map,
    starts,
    reach: STICK,
    isOpen: (at) => groundAt(map, at) !== "tower",
    isInSight: (at, enemyAt) => distance(at, enemyAt) <= DEADLY_RANGE && canSee(position, at, enemyAt),
  };
}

/** Where Sortie deploys a unit: near one of its zone's posts, apart from the others, and on dry ground if possible. */
export function suggestedSquare(position: Position, unit: StartingUnit, taken: readonly Square[]): Square {
  const whole = zoneOf(position, unit);
  const { posts, enemyStarts } = whole;
  const ideal = present(posts[taken.length % posts.length], "a post");
  const open = openSquares(position, unit, taken, whole);
  const zone = preferring(open, (at) => !isWater(position, at) || has(unit, "Marine"));
  if (enemyStarts && zone.length > 0)
    return shelteredStart({ zone, friends: taken, ideal, enemy: firstTurnFrom(position, enemyStarts) });
  return spacedSquare(zone, taken, ideal) ?? overflowSquare(position, unit, ideal, taken);
}

/** The free square nearest the ideal, leaving a gap between units while there is room. */
function spacedSquare(zone: readonly Square[], taken: readonly Square[], ideal: Square): Square | undefined {
  const crowding = (at: Square): number => (taken.some((other) => distance(at, other) < 2) ? 100 : 0);
  return best(
    zone.filter((at) => !taken.includes(at)),
    (at) => -distance(at, ideal) - crowding(at),
  );
}
