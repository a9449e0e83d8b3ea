import { best, present, sortedBy, sum } from "../../basics/lists.js";
import { type Reason, Refusal } from "../../basics/refusal.js";
import {
  type Arrival,
  arrivalsWithin,
  distancesFrom,
  explore,
  type Passability,
  pathTo,
  ROUNDING,
} from "../../board/paths.js";
import { distance, formatSquare, neighbours, type Size, type Square } from "../../board/square.js";
import type { Named } from "../../text/piece-names.js";

/** A unit that goes round obstacles in any direction. */
export interface Walker {
  readonly size: Size;
  readonly unit: Named & { readonly at: Square };
  step(from: Square, to: Square): Passability;
}

/** Few ways are longer than a straight line by more than this many squares. */
const USUAL_DETOUR = 3;

/** The shortest way, however many turns it takes. It searches the whole board only if there is none nearby. */
function wayBetween({ size, step }: Walker, start: Square, goal: Square): Arrival | undefined {
  const within = (limit: number): Arrival | undefined =>
    explore(size, [start], limit, (from, to) => (step(from, to) === "blocked" ? "blocked" : "free")).get(goal);
  return within(distance(start, goal) + USUAL_DETOUR) ?? within(Number.POSITIVE_INFINITY);
}

/**
 * How far each square is from the nearest goal. One that is cut off counts as farther than any that is not. With `until`,
 * so may any that is farther than that square, which saves searching the whole board.
 */
export function distanceTo({ size, step }: Walker, goals: readonly Square[], until?: Square): (at: Square) => number {
  const lengths = distancesFrom(size, goals, step, until);
  const cutOff = size.rows * size.columns;
  return (at) => {
    const length = lengths[at] ?? Number.POSITIVE_INFINITY;
    return Number.isFinite(length) ? length : cutOff + Math.min(...goals.map((goal) => distance(at, goal)));
  };
}

/** In squares. No unit in any game moves so far at once. */
const LONGEST_ROUTE = 50;

/** The shortest path that visits the squares in order, from where the unit stands. */
export function pathThrough(walker: Walker, waypoints: readonly Square[]): Square[] {
  const path = [walker.unit.at];
  for (const waypoint of waypoints) {
    if (path.length > LONGEST_ROUTE)
      throw new Refusal(
        `That route is over ${LONGEST_ROUTE} squares long, which is too far for ${walker.unit.tag}. Give a shorter one.`,
      );
    const arrival = wayBetween(walker, path.at(-1) ?? walker.unit.at, waypoint);
    if (!arrival) throw new Refusal(`${walker.unit.tag} has no way through to ${formatSquare(waypoint)}.`);
    path.push(...pathTo(arrival).slice(1));
  }
  return path;
}

/** In squares. */
export function pathLength(path: readonly Square[]): number {
  return sum(path.map((at, index) => distance(path[index - 1] ?? at, at)));
}

/** "GUN1 can't reach K4: …. It can get as near as J4." `ends` are the squares that it can reach, the easiest first. */
export function outOfReach(unit: Walker["unit"], goal: Square, cause: string, ends: readonly Square[]): Refusal {
  const nearest = best(ends, (at) => -distance(at, goal)) ?? unit.at;
  const advice =
    nearest === goal ? "It can get there by the direct way." : `It can get as near as ${formatSquare(nearest)}.`;
  return new Refusal(`${unit.tag} can't reach ${formatSquare(goal)}: ${cause}. ${advice}`);
}

export interface Walk {
  readonly to: Square;
  /** From where it starts. */
  readonly path: readonly Square[];
  /** In squares. */
  readonly length: number;
}

/** Every square in contact is as good as any other, so `routes` must be shortest first. */
export function walkToward(walker: Walker, routes: readonly Walk[], goal: Square): Walk {
  const remaining = distanceTo(walker, [goal]);
  return present(
    best(routes, ({ to }) => -Math.max(Math.SQRT2, remaining(to))),
    "somewhere to move",
  );
}

export interface WalkingRules extends Walker {
  /** How far it can go in all, in squares. */
  readonly limit: number;
  whyNotStop(at: Square): Reason | undefined;
  /** A length in squares, in the game's own unit. */
  formatLength(squares: number): string;
}

export function walkTo(arrival: Arrival): Walk {
  return { to: arrival.at, path: pathTo(arrival), length: arrival.length };
}

/** The shortest way to each square on which the unit can stop, the nearest first. */
export function stopsOf({ size, unit, limit, step, whyNotStop }: WalkingRules): Arrival[] {
  const stops = arrivalsWithin(size, [unit.at], limit, step).filter(({ at }) => at !== unit.at && !whyNotStop(at));
  return sortedBy(stops, ({ length }) => length);
}

/** Whether one straight step takes the unit to a square on which it can stop. That shows without a search that it can move. */
export function canStepAside({ size, unit, limit, step, whyNotStop }: WalkingRules): boolean {
  const isStop = (at: Square): boolean =>
    distance(at, unit.at) === 1 && step(unit.at, at) !== "blocked" && !whyNotStop(at);
  return limit >= 1 && neighbours(size, unit.at).some(isStop);
}

/** The part of a `Mover` for a unit that simply has so far to go. */
export function walking(rules: WalkingRules): {
  routes: Walk[];
  toward(goal: Square): Walk;
  through(waypoints: readonly Square[]): Walk;
} {
  const { unit, limit, step, whyNotStop, formatLength } = rules;
  const routes = stopsOf(rules).map(walkTo);
  return {
    routes,
    toward: (goal) => walkToward(rules, routes, goal),
    through(waypoints) {
      const to = present(waypoints.at(-1), "a destination");
      const obstacle = whyNotStop(to);
      if (obstacle) throw new Refusal(obstacle);
      const path = pathThrough(rules, waypoints);
      const length = pathLength(path);
      const isStopped = path.slice(1, -1).some((at, index) => step(path[index] ?? at, at) === "last");
      if (length <= limit + ROUNDING && !isStopped) return { to, path, length };
      const cause = isStopped
        ? "it would have to stop on the way"
        : `that is ${formatLength(length)}, and it can go ${formatLength(limit)}`;
      throw outOfReach(
        unit,
        to,
        cause,
        routes.map((route) => route.to),
      );
    },
  };
}
