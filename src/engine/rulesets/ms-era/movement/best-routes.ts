import { best } from "../../../basics/lists.js";
import { isTouching, type Square } from "../../../board/square.js";
import { distanceTo } from "../../../skirmish/movement/walking.js";
import type { Position, Unit } from "../state.js";
import { enemiesOf } from "../unit.js";
import { lengthOf, type Route, routesOf, walkerOf } from "./routes.js";
import { canSee, coverOf, isScreened, isSheltered, isWading, isWater, STICK } from "./terrain.js";

type Shelter = "cover" | "out of sight";

/** How well a unit standing there would be protected from the enemies as they stand now. */
export function shelterAt(position: Position, unit: Unit, at: Square): Shelter | undefined {
  const enemies = enemiesOf(position, unit.seat);
  const watchers = enemies.filter((enemy) => canSee(position, enemy.at, at));
  if (watchers.length === 0 && enemies.length > 0) return "out of sight";
  if (watchers.length === 0) return isSheltered(position, at) || isScreened(position, at) ? "cover" : undefined;
  return watchers.every((enemy) => coverOf(position, { tag: unit.tag, at }, enemy)) ? "cover" : undefined;
}

const SHELTER_WORTH = 0.9;

/** Settles a choice between routes that do the same job. Worth less than a step, except that wading costs a stick. */
function comfort(position: Position, unit: Unit, route: Route): number {
  if (isWading(position, unit, route.to)) return -STICK;
  return (shelterAt(position, unit, route.to) ? SHELTER_WORTH : 0) - lengthOf(route) / 100;
}

/** Finding shelter traces a line to every enemy, so routes that could not win even with shelter are left out first. */
export function bestRoute(
  position: Position,
  unit: Unit,
  routes: readonly Route[],
  cost: (route: Route) => number,
): Route | undefined {
  const worth = (route: Route): number => comfort(position, unit, route) - cost(route);
  const cheapest = best(routes, (route) => -cost(route));
  if (!cheapest) return undefined;
  const toBeat = worth(cheapest);
  return best(
    routes.filter((route) => SHELTER_WORTH - cost(route) >= toBeat),
    worth,
  );
}

/** A spare action is worth more than any square. */
export const MOVE_COST = 10;

function quickest(position: Position, unit: Unit, routes: readonly Route[]): Route | undefined {
  return bestRoute(position, unit, routes, (route) => MOVE_COST * route.moves.length);
}

/** Returns a route into contact with the goal if there is one, and otherwise the route that ends nearest to it. */
export function routeToward(position: Position, unit: Unit, routes: readonly Route[], goal: Square): Route | undefined {
  const inContact = routes.filter(({ to }) => isTouching(to, goal) && to !== goal);
  if (inContact.length > 0) return quickest(position, unit, inContact);

  // A route must gain half as much as the best, or a dry bank would always beat the river that has to be crossed.
  const remaining = distanceTo(walkerOf(position, unit), [goal]);
  const gain = ({ to }: Route): number => remaining(unit.at) - remaining(to);
  const worthwhile = Math.max(...routes.map(gain)) / 2;
  const onward = worthwhile > 0 ? routes.filter((route) => gain(route) >= worthwhile) : routes;
  return nearestRoute(position, unit, onward, [goal], remaining);
}

function nearestRoute(
  position: Position,
  unit: Unit,
  routes: readonly Route[],
  goals: readonly Square[],
  remaining: (at: Square) => number,
): Route | undefined {
  // There is no dry way to a goal in the water, so putting off the wading gains nothing.
  const mustWade = goals.every((goal) => isWater(position, goal));
  return mustWade
    ? best(routes, ({ to }) => -remaining(to))
    : bestRoute(position, unit, routes, ({ to }) => remaining(to));
}

export function routeIntoCover(position: Position, unit: Unit, routes: readonly Route[]): Route | undefined {
  const sheltered = routes.filter(({ to }) => shelterAt(position, unit, to));
  return quickest(position, unit, sheltered);
}

/** Returns a route toward the nearest of the goals, if any route gains ground. `remaining` measures the way to them. */
export function routeCloser(
  position: Position,
  unit: Unit,
  goals: readonly Square[],
  moves: number,
  remaining = distanceTo(walkerOf(position, unit), goals, unit.at),
): Route | undefined {
  const atFirst = remaining(unit.at);
  const gaining = routesOf(position, unit, moves).filter(({ to }) => remaining(to) < atFirst);
  return nearestRoute(position, unit, gaining, goals, remaining);
}
