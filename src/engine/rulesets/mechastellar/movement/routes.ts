import { sortedBy } from "../../../basics/lists.js";
import type { Reason } from "../../../basics/refusal.js";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { groundAt } from "../../../board/map.js";
import { arrivalsWithin, type Passability, ROUNDING } from "../../../board/paths.js";
import { distance, formatSquare, isTouching, type Square, square } from "../../../board/square.js";
import { stopsOf, type Walk, type WalkingRules, walkTo } from "../../../skirmish/movement/walking.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { MELEE, TEAR_THROUGH } from "../data/figures.js";
import type { Position, Unit } from "../state.js";
import { type Actor, engagedWith, isFlying } from "../unit.js";
import { whyNotStand } from "./terrain.js";

/** A step next to an enemy is the last, unless the unit is breaking away from that enemy (MST-MEL-8). */
function stepsOf(position: Position, unit: Unit): (from: Square, to: Square) => Passability {
  const { map } = position.scenario;
  const enemies = enemiesOf(position, unit.seat).map(({ at }) => at);
  const others = enemies.filter((at) => !isTouching(at, unit.at));
  const flies = isFlying(unit);
  function stepOnto(to: Square): Passability {
    if ((!flies && groundAt(map, to) === "building") || enemies.includes(to)) return "blocked";
    return others.some((at) => isTouching(at, to)) ? "last" : "free";
  }
  // A search asks about each square several times.
  const known = new Array<Passability | undefined>(square(0, map.rows));
  return (_, to) => {
    known[to] ??= stepOnto(to);
    return known[to];
  };
}

/** MST-MOV-2. */
export function walkingRules(position: Position, unit: Unit, inches: number): WalkingRules {
  return {
    size: position.scenario.map,
    unit,
    limit: inches / INCHES_PER_SQUARE,
    step: stepsOf(position, unit),
    whyNotStop(at) {
      const [enemy] = engagedWith(position, { seat: unit.seat, at });
      const contact =
        enemy && (() => `${formatSquare(at)} is next to ${enemy.tag}. Only a melee attack goes there: use /melee.`);
      return whyNotStand(position, at) ?? contact;
    },
    formatLength: (squares) => formatInches(squares * INCHES_PER_SQUARE),
  };
}

/** MST-MEL-7, MST-MEL-8. */
export function whyPinned(position: Position, actor: Actor): Reason | undefined {
  const [enemy] = engagedWith(position, actor);
  if (!enemy || actor.turn.mayBreakAway) return undefined;
  return () => `${actor.tag} is engaged with ${enemy.tag}, and can leave only after winning or drawing a melee.`;
}

/** Movement that serves only to reach the next melee target (MST-CMD-3). */
export function bonusInches({ turn, guns }: Actor): number {
  return turn.repeat && !guns.some(({ name }) => name === turn.repeat?.weapon) ? TEAR_THROUGH.inches : 0;
}

/** Every free square that it could make a melee attack from, the nearest first, starting with its own. */
export function approachesOf(position: Position, actor: Actor): Walk[] {
  const inches = whyPinned(position, actor) ? 0 : actor.turn.inchesLeft + bonusInches(actor);
  const limit = inches / INCHES_PER_SQUARE;
  const isNear = ({ at }: Unit): boolean => distance(at, actor.at) <= limit + Math.SQRT2 + 2 * ROUNDING;
  if (!enemiesOf(position, actor.seat).some(isNear)) return [];
  const stops = arrivalsWithin(position.scenario.map, [actor.at], limit, stepsOf(position, actor))
    .filter(({ at }) => engagedWith(position, { seat: actor.seat, at }).length > 0)
    .filter(({ at }) => at === actor.at || whyNotStand(position, at) === undefined);
  return sortedBy(stops, ({ length }) => length).map(walkTo);
}

/** MST-MEL-9. */
export function breakAwaySquares(position: Position, defender: Unit): Square[] {
  return stopsOf(walkingRules(position, defender, MELEE.breakAwayInches)).map(({ at }) => at);
}
