import { canSee } from "../../../board/blocking.js";
import { facingToward, stepOf } from "../../../board/facing.js";
import { formatInches, INCHES_PER_SQUARE, inchesBetween } from "../../../board/inches.js";
import { ROUNDING } from "../../../board/paths.js";
import { straightLine } from "../../../board/sight-lines.js";
import { columnOf, neighbours, rowOf, type Square } from "../../../board/square.js";
import { type Walk, type WalkingRules, walking } from "../../../board/walking.js";
import { nearestFirst } from "../../../skirmish/pieces.js";
import { MOVE } from "../data/figures.js";
import type { Pace } from "../events.js";
import type { Unit } from "../state.js";
import { enemiesOf, engagedWith, isBy, legsLost } from "../unit.js";
import { type Position, roundOf } from "../view.js";
import { canCross, unitAt, whyNotStop } from "./terrain.js";

/** GS-P12. */
function onItsLegs(unit: Unit, inches: number): number {
  return Math.max(0, inches - legsLost(unit) * MOVE.lostLeg);
}

export function canBurn(position: Position, unit: Unit): boolean {
  return roundOf(position) >= unit.burnsFrom;
}

function uninjuredMove({ activity }: Unit): number {
  return activity.tookMinorAction ? MOVE.afterMinorAction : MOVE.basic;
}

/** In inches (GS-M1, GS-M5, GS-M7). */
export function basicMove(position: Position, unit: Unit): number {
  return engagedWith(position, unit).length > 0 ? 0 : Math.min(uninjuredMove(unit), onItsLegs(unit, MOVE.basic));
}

/** In inches, with a Thruster Burn if it has one (GS-M2, GS-P3). */
export function longestMove(position: Position, unit: Unit): number {
  return canBurn(position, unit) ? uninjuredMove(unit) + MOVE.burn : basicMove(position, unit);
}

export function needsBurn(position: Position, unit: Unit, { length }: Walk): boolean {
  return length * INCHES_PER_SQUARE > basicMove(position, unit) + ROUNDING;
}

export function walksOf(position: Position, unit: Unit, inches: number): ReturnType<typeof walking> {
  const rules: WalkingRules = {
    size: position.scenario.map,
    unit,
    limit: inches / INCHES_PER_SQUARE,
    step: (_, to) => (canCross(position, unit, to) ? "free" : "blocked"),
    whyNotStop: (at) => whyNotStop(position, unit, at),
    formatLength: (squares) => formatInches(squares * INCHES_PER_SQUARE),
  };
  return walking(rules);
}

/** GS-M6, GS-K4, GS-C12. */
export function whyRooted(unit: Unit): string | undefined {
  if (unit.lock) return `${unit.tag} is deadlocked with ${unit.lock.with}, and must leave the deadlock first.`;
  return unit.posture === "standing" ? undefined : `${unit.tag} is ${unit.posture}, and must stand first.`;
}

export function whyNotMove(position: Position, unit: Unit): string | undefined {
  if (!isBy(unit, "movement")) return `${unit.tag}'s Movement is over: a suit moves once, before it shoots or fights.`;
  const rooted = whyRooted(unit);
  if (rooted) return rooted;
  const longest = longestMove(position, unit);
  if (longest === 0) {
    const cause = engagedWith(position, unit).length > 0 ? "is engaged" : "has no legs";
    return `${unit.tag} ${cause}, so it can move only by Thruster Burn, which is ready in round ${unit.burnsFrom}.`;
  }
  // A short search settles nearly every case.
  const canGo = [Math.min(longest, MOVE.afterMinorAction), longest].some(
    (inches) => walksOf(position, unit, inches).routes.length > 0,
  );
  return canGo ? undefined : `${unit.tag} is boxed in.`;
}

/** A basic move toward the nearest enemy, for a suit that has done nothing yet. */
export function advanceOf(position: Position, unit: Unit): Walk | undefined {
  const [enemy] = nearestFirst(unit, enemiesOf(position, unit.seat));
  if (!enemy || !isBy(unit, "movement") || unit.activity.tookMinorAction || whyRooted(unit)) return undefined;
  const { routes, toward } = walksOf(position, unit, basicMove(position, unit));
  return routes.length > 0 ? toward(enemy.at) : undefined;
}

export function chargeRange(unit: Unit): number {
  return onItsLegs(unit, MOVE.charge);
}

/** The squares on which a charge straight at the target could end, in order (GS-C1, GS-C2). */
export function chargeLine(position: Position, unit: Unit, target: Unit): Square[] {
  const { squares } = straightLine(unit.at, target.at);
  const obstacle = squares.findIndex((at) => !canCross(position, unit, at));
  return (obstacle < 0 ? squares : squares.slice(0, obstacle)).filter(
    (at) => inchesBetween(unit.at, at) <= chargeRange(unit) && !unitAt(position, at),
  );
}

export interface Retreat {
  readonly to: Square;
  readonly pace: Pace;
}

function paceFor(position: Position, unit: Unit, inches: number): Pace | undefined {
  if (inches <= onItsLegs(unit, MOVE.basic)) return "basic";
  if (inches <= onItsLegs(unit, MOVE.thrusters)) return "thrusters";
  return canBurn(position, unit) && inches <= MOVE.basic + MOVE.burn ? "burn" : undefined;
}

/** Where a deflecting suit can fall back to, nearest first (GS-C8, GS-C9). */
export function retreatsOf(position: Position, unit: Unit, attacker: Unit): Retreat[] {
  const { across, down } = stepOf(facingToward(attacker.at, unit.at));
  const retreats: Retreat[] = [];
  let here = unit.at;
  while (!whyRooted(unit)) {
    const to = neighbours(position.scenario.map, here).find(
      (at) => columnOf(at) === columnOf(here) + across && rowOf(at) === rowOf(here) + down,
    );
    if (to === undefined || !canCross(position, unit, to) || !canSee(position.scenario.map, here, to)) break;
    const pace = paceFor(position, unit, inchesBetween(unit.at, to));
    if (!pace) break;
    if (!whyNotStop(position, unit, to)) retreats.push({ to, pace });
    here = to;
  }
  return retreats;
}
