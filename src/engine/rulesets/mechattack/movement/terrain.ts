import { isBlocking } from "../../../board/blocking.js";
import { groundAt } from "../../../board/map.js";
import { formatSquare, isTouching, type Square } from "../../../board/square.js";
import type { Position, Unit } from "../state.js";

/** Why a Move can't end there (MA-M4). */
export function whyNotStop({ scenario: { map }, units }: Position, unit: Unit, at: Square): string | undefined {
  const place = formatSquare(at);
  if (isBlocking(map, at)) return `${place} is a ${groundAt(map, at)}, where no unit can stand.`;
  const occupant = units.find((other) => other.at === at && other.tag !== unit.tag);
  if (occupant) return `${occupant.tag} is standing on ${place}.`;
  const enemy = units.find((other) => other.seat !== unit.seat && isTouching(other.at, at));
  return enemy && `${place} is in contact with ${enemy.tag}, and only an assault can end there. Use /melee.`;
}
