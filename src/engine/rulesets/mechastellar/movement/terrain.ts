import type { Reason } from "../../../basics/refusal.js";
import { type BoardMap, type Ground, groundAt } from "../../../board/map.js";
import { perMap, rememberedSight } from "../../../board/map-tables.js";
import { waysOver } from "../../../board/paths.js";
import { isLineClear, straightLine } from "../../../board/sight-lines.js";
import { allSquares, formatSquare, type Square } from "../../../board/square.js";
import { unitAt } from "../../../skirmish/units.js";
import type { Position, Unit } from "../state.js";
import { isFlying } from "../unit.js";

export const GROUND_EFFECTS: Partial<Record<Ground, string>> = {
  woods: "cover",
  hill: "High Ground, blocks sight",
  building: "impassable, blocks sight",
};

/** MST-SET-7. */
export const canSee = rememberedSight((map, from, to) => {
  const isRaised = groundAt(map, from) === "hill" || groundAt(map, to) === "hill";
  return isLineClear(from, to, (at) => groundAt(map, at) === "building" || (groundAt(map, at) === "hill" && !isRaised));
});

/** For each square of woods, the first square of the wood that it is part of. */
const woodsOn = perMap((map: BoardMap): ReadonlyMap<Square, Square> => {
  const isWood = (at: Square): boolean => groundAt(map, at) === "woods";
  const woods = new Map<Square, Square>();
  for (const first of allSquares(map).filter(isWood)) {
    if (!woods.has(first)) for (const at of waysOver(map, [first], isWood).keys()) woods.set(at, first);
  }
  return woods;
});

/** MST-SHO-9. */
export function isInCover(map: BoardMap, from: Square, target: Square): boolean {
  const woods = woodsOn(map);
  const isOtherWood = (at: Square): boolean => woods.has(at) && woods.get(at) !== woods.get(from);
  return woods.has(target) || straightLine(from, target).squares.some(isOtherWood);
}

/** MST-ADV-4, MST-MOV-5. */
export function hasHighGround(map: BoardMap, attacker: Pick<Unit, "at" | "timed">, target: Pick<Unit, "at">): boolean {
  return !isFlying(attacker) && groundAt(map, attacker.at) === "hill" && groundAt(map, target.at) !== "hill";
}

export function whyNotStand(position: Position, at: Square): Reason | undefined {
  if (groundAt(position.scenario.map, at) === "building")
    return () => `${formatSquare(at)} is a building, where nothing can stand.`;
  const occupant = unitAt(position, at);
  return occupant && (() => `${occupant.tag} is standing on ${formatSquare(at)}.`);
}

/** What standing on a square is good for. */
export function groundNote(map: BoardMap, at: Square): string | undefined {
  const notes: Partial<Record<Ground, string>> = { woods: "cover", hill: "hill" };
  return notes[groundAt(map, at)];
}
