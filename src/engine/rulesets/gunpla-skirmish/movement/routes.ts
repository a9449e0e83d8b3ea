import { z } from "zod";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { canSee } from "../../../board/blocking.js";
import { facingToward, stepOf } from "../../../board/facing.js";
import { formatInches, INCHES_PER_SQUARE, inchesBetween } from "../../../board/inches.js";
import { ROUNDING } from "../../../board/paths.js";
import { straightLine } from "../../../board/sight-lines.js";
import { columnOf, formatSquare, neighbours, rowOf, type Square } from "../../../board/square.js";
import { plainWalkerOf } from "../../../skirmish/movement/moves.js";
import { type Walk, walking } from "../../../skirmish/movement/walking.js";
import { MOVE, ROUNDS_BETWEEN_BURNS } from "../data/figures.js";
import type { Position, Unit } from "../state.js";
import { engagedWith, legsLost } from "../unit.js";

/** GS-P12. */
function onItsLegs(unit: Unit, inches: number): number {
  return Math.max(0, inches - legsLost(unit) * MOVE.lostLeg);
}

export function canBurn(position: Position, unit: Unit): boolean {
  return position.round >= unit.burnsFrom;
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

/** GS-M7. A suit walks as any unit does, but only a charge may end next to an enemy. */
function suitWalker(position: Position, unit: Unit): ReturnType<typeof plainWalkerOf> {
  const walker = plainWalkerOf(position, unit);
  function whyNotEngage(at: Square): Reason | undefined {
    const [enemy] = engagedWith(position, { seat: unit.seat, at });
    if (!enemy) return undefined;
    return () => `${formatSquare(at)} is next to ${enemy.tag}, where only a charge may end. Charge with /melee.`;
  }
  return { ...walker, whyNotStop: (at) => walker.whyNotStop(at) ?? whyNotEngage(at) };
}

export function walksOf(position: Position, unit: Unit, inches: number): ReturnType<typeof walking> {
  return walking({
    limit: inches / INCHES_PER_SQUARE,
    formatLength: (squares) => formatInches(squares * INCHES_PER_SQUARE),
    ...suitWalker(position, unit),
  });
}

/** GS-M6, GS-K4, GS-C12. */
export function whyRooted({ tag, lock, posture }: Unit): Reason | undefined {
  if (lock) return () => `${tag} is deadlocked with ${lock.with}, and must leave the deadlock first.`;
  return reasonIf(posture !== "standing", () => `${tag} is ${posture}, and must stand first.`);
}

export function chargeRange(unit: Unit): number {
  return onItsLegs(unit, MOVE.charge);
}

/** The squares on which a charge straight at the target could end, in order (GS-C1, GS-C2). */
export function chargeLine(position: Position, unit: Unit, target: Unit): Square[] {
  const { squares } = straightLine(unit.at, target.at);
  const { step } = plainWalkerOf(position, unit);
  const obstacle = squares.findIndex((at) => step(unit.at, at) === "blocked");
  return (obstacle < 0 ? squares : squares.slice(0, obstacle)).filter(
    (at) => inchesBetween(unit.at, at) <= chargeRange(unit) && position.units.every((other) => other.at !== at),
  );
}

export const paceSchema = z.enum(["basic", "thrusters", "burn"]);
export type Pace = z.infer<typeof paceSchema>;

/** GS-M4, GS-P12. */
export function spendThrust({ round }: Position, unit: Unit, pace: Pace): void {
  if (pace !== "basic") unit.activity.usedThrusters = true;
  if (pace === "burn") unit.burnsFrom = round + ROUNDS_BETWEEN_BURNS;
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
  const { step, whyNotStop } = suitWalker(position, unit);
  const retreats: Retreat[] = [];
  let here = unit.at;
  while (!whyRooted(unit)) {
    const to = neighbours(position.scenario.map, here).find(
      (at) => columnOf(at) === columnOf(here) + across && rowOf(at) === rowOf(here) + down,
    );
    if (to === undefined || step(here, to) === "blocked" || !canSee(position.scenario.map, here, to)) break;
    const pace = paceFor(position, unit, inchesBetween(unit.at, to));
    if (!pace) break;
    if (!whyNotStop(to)) retreats.push({ to, pace });
    here = to;
  }
  return retreats;
}
