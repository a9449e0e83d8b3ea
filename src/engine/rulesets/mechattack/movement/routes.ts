import { best, present, sortedBy } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { canSee } from "../../../board/blocking.js";
import { degreesBetween, facingToward, isInFront } from "../../../board/facing.js";
import { isTouching, type Square } from "../../../board/square.js";
import { enemiesOf, nearestFirst } from "../../../skirmish/units.js";
import { isInfantry } from "../forces/design.js";
import type { Position, Unit } from "../state.js";
import { rateOf, standing, type Way, waysOnward } from "./ways.js";

/** A square, with every facing that the unit can have there for the fewest actions. */
export interface Route {
  readonly to: Square;
  readonly actions: number;
  readonly ways: readonly Way[];
}

/** In squares. An activation with an assault shares one Move's distance (MA-A5). */
export function assaultReach(unit: Unit): number {
  return Math.max(0, rateOf(unit) - unit.travelled);
}

export function moveReach(unit: Unit): number {
  return unit.hasAssaulted ? assaultReach(unit) : rateOf(unit);
}

/** One more Move. A unit that an assault left in contact may still turn where it stands (MA-M4). */
function movesOnward(
  position: Position,
  unit: Unit,
  starts: readonly Way[],
  isSought: (to: Square) => boolean,
  limit = moveReach(unit),
): Way[] {
  const enemies = enemiesOf(position, unit.seat);
  const isWanted = (to: Square): boolean =>
    isSought(to) && (to === unit.at || !enemies.some(({ at }) => isTouching(at, to)));
  return waysOnward(position, unit, { starts, limit, isWanted });
}

export function singleMoves(position: Position, unit: Unit, isWanted: (to: Square) => boolean = () => true): Way[] {
  return movesOnward(position, unit, [standing(unit)], isWanted);
}

/** Whether one Move can take it anywhere. The squares next to it nearly always settle that. */
export function canLeaveSquare(position: Position, unit: Unit): boolean {
  const isElsewhere = (to: Square): boolean => to !== unit.at;
  const step = Math.min(Math.SQRT2, moveReach(unit));
  return (
    movesOnward(position, unit, [standing(unit)], isElsewhere, step).length > 0 ||
    singleMoves(position, unit, isElsewhere).length > 0
  );
}

/** The nearest square comes first, and so does the shortest way to each. Only one way a square is sorted among them all. */
function bySquare(ways: readonly Way[]): Route[] {
  const waysTo = new Map<Square, Way[]>();
  for (const way of ways) {
    const known = waysTo.get(way.to);
    if (known) known.push(way);
    else waysTo.set(way.to, [way]);
  }
  for (const [to, found] of waysTo) waysTo.set(to, sortedBy(found, lengthOf));
  const shortest = ways.filter((way) => waysTo.get(way.to)?.[0] === way);
  return sortedBy(shortest, lengthOf).map(({ to, actions }) => ({ to, actions, ways: waysTo.get(to) ?? [] }));
}

function lengthOf({ length }: Way): number {
  return length;
}

/** Everywhere that so many of the unit's actions can take it, the cheapest first (MA-M2, MA-M3). */
export function routesOf(position: Position, unit: Unit, actions = unit.actionsLeft): Route[] {
  const first = singleMoves(position, unit);
  const near = bySquare(first);
  const reached = new Set(near.map(({ to }) => to));
  const far = bySquare(actions > 1 ? movesOnward(position, unit, first, (to) => !reached.has(to)) : []);
  return [...near, ...far].filter(({ to }) => to !== unit.at);
}

export function after(unit: Unit, { to, facing, actions }: Way): Unit {
  return { ...unit, at: to, facing, actionsLeft: unit.actionsLeft - actions };
}

/** The way that leaves the most enemies in its sights, then the most in front, then points most at the nearest. */
export function bestFacing(position: Position, unit: Unit, ways: readonly Way[]): Way {
  const enemies = enemiesOf(position, unit.seat);
  const outlookFrom = memoised((to: Square) => ({
    nearest: nearestFirst({ at: to }, enemies)[0],
    inSight: enemies.filter(({ at }) => canSee(position.scenario.map, to, at)),
  }));
  function merit(way: Way): number {
    const moved = { at: way.to, facing: way.facing };
    const { nearest, inSight } = outlookFrom(way.to);
    const targets = inSight.filter(({ at }) => isInfantry(unit) || isInFront(moved, at)).length;
    const inFront = enemies.filter(({ at }) => isInFront(moved, at)).length;
    const aside = degreesBetween(way.facing, nearest ? facingToward(way.to, nearest.at) : unit.facing);
    return targets * 100 + inFront - aside / 360;
  }
  return present(best(ways, merit), "a facing");
}

/** The shortest way into contact with each target, if there is one (MA-A1, MA-A5). */
export function chargesOf(position: Position, unit: Unit): (target: Unit) => Way | undefined {
  const isWanted = (to: Square): boolean => position.units.some(({ at }) => isTouching(at, to));
  let ways: Way[] | undefined;
  return (target) => {
    ways ??= waysOnward(position, unit, { starts: [standing(unit)], limit: assaultReach(unit), isWanted });
    return best(
      ways.filter(({ to }) => isTouching(to, target.at)),
      ({ to, facing, length }) => -length - degreesBetween(facing, facingToward(to, target.at)) / 3600,
    );
  };
}
