import type { Role } from "../data/missions.js";
import type { Position, Side } from "../state.js";
import { roleOf } from "../teams.js";

export function hasUnitsOnBoard(position: Position, role: Role): boolean {
  return position.units.some(({ seat }) => roleOf(position, seat) === role);
}

export function hasAchieved(sides: readonly Pick<Side, "achievements">[], aim: Side["achievements"][number]): boolean {
  return sides.some(({ achievements }) => achievements.includes(aim));
}

export function areAllFlipped({ blips }: Position): boolean {
  return blips.every(({ isFaceUp }) => isFaceUp);
}
