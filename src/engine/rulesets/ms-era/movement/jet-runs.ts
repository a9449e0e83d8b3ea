import { mapped } from "../../../basics/lists.js";
import { type Arrival, ROUNDING } from "../../../board/paths.js";
import { isLineClear, straightLine } from "../../../board/sight-lines.js";
import { distance, type Square, squaresWithin } from "../../../board/square.js";
import type { Walker } from "../../../skirmish/movement/walking.js";
import { unitAt } from "../../../skirmish/units.js";
import { has } from "../data/design.js";
import type { Position, Unit } from "../state.js";
import { type Legs, legsOf, moveLength, movesLeft, type Route, routesOf, stepsOf } from "./routes.js";
import { isFreeFor } from "./terrain.js";

/** Two Moves in one straight line (ME-CUST-6). */
export interface JetRun {
  readonly to: Square;
  /** The Moves that are still to be made. */
  readonly legs: Legs;
  /** The squares of the line that its free act can come from, both ends included. */
  readonly points: readonly Square[];
}

/** Every square from one end to the other, unless an enemy or a tower is in the way. */
function clearLine(step: Walker["step"], from: Square, to: Square): Square[] | undefined {
  const isBlocked = (at: Square): boolean => step(from, at) === "blocked";
  return isBlocked(to) || !isLineClear(from, to, isBlocked) ? undefined : [from, ...straightLine(from, to).squares, to];
}

function pointsOn(position: Position, jet: Unit, line: readonly Square[]): Square[] {
  return line.filter((at) => at === jet.at || !unitAt(position, at));
}

/** The line is measured as a tape would, and needs a free square for the first Move to end on or over (ME-GRID-6). */
function runTo(position: Position, jet: Unit, to: Square, step = stepsOf(position, jet)): JetRun | undefined {
  const isOneMove = (from: Square, end: Square): boolean => distance(from, end) <= moveLength(jet) + ROUNDING;
  const line = clearLine(step, jet.at, to) ?? [];
  const turn = line.findIndex(
    (at) => at !== to && isFreeFor(position, jet, at) && isOneMove(jet.at, at) && isOneMove(at, to),
  );
  if (turn < 0) return undefined;
  return { to, legs: [line.slice(0, turn + 1), line.slice(turn)], points: pointsOn(position, jet, line) };
}

function endsInReach(position: Position, jet: Unit): Square[] {
  const reach = 2 * moveLength(jet) + ROUNDING;
  return squaresWithin(position.scenario.map, jet.at, reach).filter((to) => isFreeFor(position, jet, to));
}

function runsTo(position: Position, jet: Unit, ends: readonly Square[]): JetRun[] {
  const step = stepsOf(position, jet);
  return mapped(ends, (to) => runTo(position, jet, to, step)).filter((run) => run !== undefined);
}

export function jetRunsOf(position: Position, jet: Unit): JetRun[] {
  return runsTo(position, jet, endsInReach(position, jet));
}

/**
 * The run that a route makes or completes, if it does (ME-GRID-6). `isUnbroken` says that nothing has happened since an
 * earlier first Move. Otherwise the board may have changed, and the free act must come from the second Move.
 */
export function runAlong(position: Position, unit: Unit, route: Route, isUnbroken = false): JetRun | undefined {
  if (!has(unit, "Jet") || unit.movesMade + route.moves.length !== 2) return undefined;
  const start = unit.movesMade === 0 ? unit.at : unit.movedFrom;
  const line = start === undefined ? undefined : clearLine(stepsOf(position, unit), start, route.to);
  if (!line || ![unit.at, ...(route.waypoints ?? [])].every((at) => line.includes(at))) return undefined;
  if (unit.movesMade === 0) return runTo(position, unit, route.to);
  const flown = isUnbroken ? line : line.slice(line.indexOf(unit.at));
  return { to: route.to, legs: legsOf(route), points: pointsOn(position, unit, flown) };
}

function arrivalBy(leg: readonly Square[]): Arrival | undefined {
  const [start] = leg;
  const at = leg.at(-1);
  if (start === undefined || at === undefined) return undefined;
  return { at, length: distance(start, at), previous: arrivalBy(leg.slice(0, -1)) };
}

function routeOf({ to, legs }: JetRun): Route {
  return { to, moves: mapped(legs, arrivalBy).filter((arrival) => arrival !== undefined) };
}

/** A player's routes. A tape is shorter than steps from square to square, so a Jet's runs reach a few more squares. */
export function routesAndRunsOf(position: Position, unit: Unit): Route[] {
  const routes = routesOf(position, unit);
  if (!has(unit, "Jet") || movesLeft(position, unit) < 2) return routes;
  const reached = new Set(mapped(routes, ({ to }) => to));
  const beyond = endsInReach(position, unit).filter((to) => !reached.has(to));
  return routes.concat(mapped(runsTo(position, unit, beyond), routeOf));
}
