import { memoised } from "../../../basics/memo.js";
import type { Reason } from "../../../basics/refusal.js";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { groundAt } from "../../../board/map.js";
import { explore, type Passability, pathTo } from "../../../board/paths.js";
import { formatSquare, isTouching, type Square } from "../../../board/square.js";
import { type Walk, type WalkingRules, walking } from "../../../skirmish/movement/walking.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { MELEE, TEAR_THROUGH } from "../data/figures.js";
import type { Position, Unit } from "../state.js";
import { type Actor, engagedWith, isFlying } from "../unit.js";
import { whyNotStand } from "./terrain.js";

/** A step next to an enemy is the last, unless the unit is breaking away from that enemy (MST-MEL-8). */
function stepsOf(position: Position, unit: Unit): (from: Square, to: Square) => Passability {
  const enemies = enemiesOf(position, unit.seat);
  const others = enemies.filter(({ at }) => !isTouching(at, unit.at));
  const stepOnto = memoised((to: Square): Passability => {
    if (groundAt(position.scenario.map, to) === "building" && !isFlying(unit)) return "blocked";
    if (enemies.some(({ at }) => at === to)) return "blocked";
    return others.some(({ at }) => isTouching(at, to)) ? "last" : "free";
  });
  return (_, to) => stepOnto(to);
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
  const arrivals = explore(position.scenario.map, [actor.at], inches / INCHES_PER_SQUARE, stepsOf(position, actor));
  return [...arrivals.values()]
    .filter(({ at }) => engagedWith(position, { seat: actor.seat, at }).length > 0)
    .filter(({ at }) => at === actor.at || whyNotStand(position, at) === undefined)
    .map((arrival): Walk => ({ to: arrival.at, path: pathTo(arrival), length: arrival.length }))
    .sort((a, b) => a.length - b.length);
}

/** MST-MEL-9. */
export function breakAwaySquares(position: Position, defender: Unit): Square[] {
  return walking(walkingRules(position, defender, MELEE.breakAwayInches)).routes.map(({ to }) => to);
}
