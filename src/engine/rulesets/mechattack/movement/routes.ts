import { degreesBetween, facingToward, isInFront } from "../../../board/facing.js";
import { isTouching, type Square } from "../../../board/square.js";
import { best, present } from "../../../lists.js";
import { nearestFirst } from "../../../pieces.js";
import { targetsOf } from "../combat/targets.js";
import type { Unit } from "../state.js";
import { enemiesOf } from "../unit.js";
import type { Position } from "../view.js";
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
function movesOnward(position: Position, unit: Unit, starts: readonly Way[]): Way[] {
  const enemies = enemiesOf(position, unit.seat);
  return waysOnward(position, unit, starts, moveReach(unit)).filter(
    ({ to }) => to === unit.at || !enemies.some(({ at }) => isTouching(at, to)),
  );
}

export function singleMoves(position: Position, unit: Unit): Way[] {
  return movesOnward(position, unit, [standing(unit)]);
}

/** Everywhere that the unit's actions can take it, the cheapest first (MA-M2, MA-M3). */
export function routesOf(position: Position, unit: Unit): Route[] {
  const first = singleMoves(position, unit);
  const second = unit.actionsLeft > 1 ? movesOnward(position, unit, first) : [];
  const routes = new Map<Square, Route>();
  for (const way of [...first, ...second].sort((a, b) => a.actions - b.actions || a.length - b.length)) {
    const { to, actions } = way;
    const route = routes.get(to) ?? { to, actions, ways: [] };
    if (to !== unit.at && actions === route.actions) routes.set(to, { ...route, ways: [...route.ways, way] });
  }
  return [...routes.values()];
}

export function after(unit: Unit, { to, facing, actions }: Way): Unit {
  return { ...unit, at: to, facing, actionsLeft: unit.actionsLeft - actions };
}

/** The way that leaves the most enemies in its sights, then the most in front, then points most at the nearest. */
export function bestFacing(position: Position, unit: Unit, ways: readonly Way[]): Way {
  const enemies = enemiesOf(position, unit.seat);
  function merit(way: Way): number {
    const moved = after(unit, way);
    const [nearest] = nearestFirst(moved, enemies);
    const inFront = enemies.filter(({ at }) => isInFront(moved, at)).length;
    const aside = degreesBetween(way.facing, nearest ? facingToward(way.to, nearest.at) : unit.facing);
    return targetsOf(position, moved).length * 100 + inFront - aside / 360;
  }
  return present(best(ways, merit), "a facing");
}

/** The shortest way into contact with each target, if there is one (MA-A1, MA-A5). */
export function chargesOf(position: Position, unit: Unit): (target: Unit) => Way | undefined {
  let ways: Way[] | undefined;
  return (target) => {
    ways ??= waysOnward(position, unit, [standing(unit)], assaultReach(unit));
    return best(
      ways.filter(({ to }) => isTouching(to, target.at)),
      ({ to, facing, length }) => -length - degreesBetween(facing, facingToward(to, target.at)) / 3600,
    );
  };
}
