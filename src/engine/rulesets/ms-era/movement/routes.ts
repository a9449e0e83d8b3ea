import { best, mapped, present } from "../../../basics/lists.js";
import type { Reason } from "../../../basics/refusal.js";
import { type Arrival, arrivalsWithin, type Passability, pathTo, ROUNDING } from "../../../board/paths.js";
import { distance, type Square, square } from "../../../board/square.js";
import type { Walker } from "../../../skirmish/movement/walking.js";
import { squaresOf } from "../../../skirmish/units.js";
import { has } from "../data/design.js";
import type { Position, Unit } from "../state.js";
import { enemiesOf } from "../unit.js";
import { rimOf } from "./rim.js";
import { crossingsOf, isFreeFor, isWading, isWater, STICK, waterOn } from "./terrain.js";

/** One path for each Move, each starting where the last ended. */
export type Legs = readonly (readonly Square[])[];

/** A way to a square, in one Move or two. */
export interface Route {
  readonly to: Square;
  readonly moves: readonly Arrival[];
  /** The squares that the player asked it to pass through. */
  readonly waypoints?: readonly Square[];
}

export function legsOf(route: Route): Legs {
  return mapped(route.moves, pathTo);
}

export function lengthOf(route: Route): number {
  return route.moves.reduce((total, move) => total + move.length, 0);
}

/** The length of one Move, in squares (ME-ACT-1, ME-CUST-9, ME-EQ-10). */
export function moveLength(unit: Unit): number {
  return STICK * (unit.inArmourForm ? 2 : 1) * (unit.cards.includes("Flight Unit") ? 2 : 1);
}

export function whyNotMove(unit: Unit): Reason | undefined {
  if (unit.body === "turret") return "A Turret can't move.";
  if (unit.actionsLeft === 0) return () => `${unit.tag} has no actions left this turn.`;
  if (unit.isBogged) return () => `Water has ended ${unit.tag}'s movement for this turn.`;
  if (has(unit, "Fortress") && unit.movesMade > 0)
    return () => `${unit.tag} is a Fortress, and has made its one Move this turn.`;
  return undefined;
}

/** ME-CUST-10, ME-TERR-6. */
export function movesLeft(position: Position, unit: Unit): number {
  if (whyNotMove(unit)) return 0;
  return has(unit, "Fortress") || isWading(position, unit) ? 1 : unit.actionsLeft;
}

/** ME-CUST-2, ME-CUST-6. */
function crossesWater(unit: Unit): boolean {
  return has(unit, "Marine") || has(unit, "Jet");
}

/** ME-MOVE-2, ME-TERR-4. */
export function stepsOf(position: Position, unit: Unit): (from: Square, to: Square) => Passability {
  const enemies = squaresOf(enemiesOf(position, unit.seat));
  const crossings = crossingsOf(position, unit);
  const water = waterOn(position.scenario.map);
  const isStoppedByWater = !crossesWater(unit);
  return (from, to) => {
    if (!crossings[to] || enemies.some((at) => at === to)) return "blocked";
    return isStoppedByWater && water[to] && !water[from] ? "last" : "free";
  };
}

/** Whether the second of two Moves taken together can start there. A Jet does not stop between them (ME-CUST-15). */
function canGoOnFrom(position: Position, unit: Unit, at: Square): boolean {
  return !isWater(position, at) || crossesWater(unit);
}

/** The ends of these first Moves from which a second can start. */
function halfWaySquares(position: Position, unit: Unit, routes: readonly Route[]): Square[] {
  return mapped(routes, ({ to }) => to).filter((at) => canGoOnFrom(position, unit, at));
}

/** Every square where the unit can end up this turn, by the fewest Moves. */
export function routesOf(position: Position, unit: Unit, moves = movesLeft(position, unit)): Route[] {
  if (moves === 0) return [];
  const { map } = position.scenario;
  const step = stepsOf(position, unit);
  const isFree = ({ at }: Arrival): boolean => isFreeFor(position, unit, at);
  const first = arrivalsWithin(map, [unit.at], moveLength(unit), step);
  const routes = mapped(first.filter(isFree), (arrival): Route => ({ to: arrival.at, moves: [arrival] }));
  if (moves === 1) return routes;

  const firstTo = new Array<Arrival | undefined>(square(0, map.rows));
  for (const arrival of first) firstTo[arrival.at] = arrival;
  const halfWay = halfWaySquares(position, unit, routes);
  for (const arrival of arrivalsWithin(map, halfWay, moveLength(unit), step)) {
    if (firstTo[arrival.at] || !isFree(arrival)) continue;
    routes.push({ to: arrival.at, moves: [present(firstTo[startOf(arrival)], "a first Move"), arrival] });
  }
  return routes;
}

function startOf(arrival: Arrival): Square {
  return arrival.previous ? startOf(arrival.previous) : arrival.at;
}

export function walkerOf(position: Position, unit: Unit): Walker {
  return { size: position.scenario.map, unit, step: stepsOf(position, unit) };
}

/** Whether the unit can get off the board this turn, from one of these squares of the edge (ME-MOVE-1). */
export function canLeaveBoard(
  position: Position,
  unit: Unit,
  edge: readonly Square[] = rimOf(position.scenario.map),
  moves = movesLeft(position, unit),
): boolean {
  const { map } = position.scenario;
  if (!edge.some((at) => distance(at, unit.at) < moves * moveLength(unit))) return false;
  const step = stepsOf(position, unit);
  const neverStopped = (from: Square, to: Square): Passability => (step(from, to) === "free" ? "free" : "blocked");
  const canLeaveFrom = (starts: readonly Square[]): boolean =>
    starts.some((at) => edge.includes(at)) ||
    arrivalsWithin(map, starts, moveLength(unit) - 1, neverStopped).some(({ at }) => edge.includes(at));
  if (canLeaveFrom([unit.at])) return true;
  if (moves < 2) return false;
  return canLeaveFrom(halfWaySquares(position, unit, routesOf(position, unit, 1)));
}

/** Cuts a path into Moves that are each as long as they can be without a halt in water, if the unit has enough of them. */
export function routeAlong(position: Position, unit: Unit, path: readonly Square[]): Route | undefined {
  const step = stepsOf(position, unit);
  const moves: Arrival[] = [];
  let rest = path.slice(1);
  let here = unit.at;
  while (rest.length > 0) {
    if (moves.length === movesLeft(position, unit)) return undefined;
    if (moves.length > 0 && !canGoOnFrom(position, unit, here)) return undefined;
    const passed: Arrival[] = [];
    let previous: Arrival = { at: here, length: 0 };
    for (const at of rest) {
      const arrival = { at, length: previous.length + distance(previous.at, at), previous };
      if (arrival.length > moveLength(unit) + ROUNDING) break;
      passed.push(arrival);
      if (step(previous.at, at) === "last") break;
      previous = arrival;
    }
    const stops = passed.filter(
      ({ at }) => isFreeFor(position, unit, at) && (at === path.at(-1) || canGoOnFrom(position, unit, at)),
    );
    const stop = best(stops, ({ length }) => length);
    if (!stop) return undefined;
    moves.push(stop);
    rest = rest.slice(passed.indexOf(stop) + 1);
    here = stop.at;
  }
  return moves.length > 0 ? { to: here, moves } : undefined;
}
