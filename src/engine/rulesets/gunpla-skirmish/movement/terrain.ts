import { isBlocking } from "../../../board/blocking.js";
import { formatSquare, type Square } from "../../../board/square.js";
import type { Unit } from "../state.js";
import { engagedWith } from "../unit.js";
import type { Position } from "../view.js";

export function unitAt({ units }: Position, at: Square): Unit | undefined {
  return units.find((unit) => unit.at === at);
}

/** GS-M7. */
export function canCross(position: Position, unit: Unit, at: Square): boolean {
  return !isBlocking(position.scenario.map, at) && (unitAt(position, at)?.seat ?? unit.seat) === unit.seat;
}

/** For any move but a charge (GS-M7). */
export function whyNotStop(position: Position, unit: Unit, at: Square): string | undefined {
  if (isBlocking(position.scenario.map, at)) return `${formatSquare(at)} is blocking terrain.`;
  const occupant = unitAt(position, at);
  if (occupant) return `${occupant.tag} is on ${formatSquare(at)}.`;
  const [enemy] = engagedWith(position, { seat: unit.seat, at });
  return enemy && `${formatSquare(at)} is next to ${enemy.tag}, where only a charge may end. Charge with /melee.`;
}
