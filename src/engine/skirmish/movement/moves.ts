import { isBlocking, stepsRound } from "../../board/blocking.js";
import type { BoardMap } from "../../board/map.js";
import { formatSquare, type Square } from "../../board/square.js";
import type { Field } from "../../forms/form.js";
import type { BattleUnit } from "../battle.js";
import { enemiesOf, nearestFirst } from "../units.js";
import { type Destination, destinationField, type Mover, unitLandmark } from "./destinations.js";
import type { WalkingRules } from "./walking.js";

type Position = { readonly scenario: { readonly map: BoardMap }; readonly units: readonly BattleUnit[] };

/** Where a unit can move. Any unit on the board can be headed for, and the menu suggests the nearest enemies. */
export function moveField<Route extends { readonly to: Square }>(
  position: Position,
  unit: BattleUnit,
  enemiesSuggested: number,
  mover: Omit<Mover<Route>, "size" | "unit" | "landmarks" | "suggested"> & Partial<Mover<Route>>,
): Field<Destination<Route>> {
  return destinationField({
    size: position.scenario.map,
    unit,
    landmarks: position.units.map((each) => unitLandmark(each, each.seat === unit.seat)),
    suggested: nearestFirst(unit, enemiesOf(position, unit.seat)).slice(0, enemiesSuggested),
    ...mover,
  });
}

/**
 * The part of `WalkingRules` for a unit that goes round blocking terrain and enemies, passes through friends, and stops
 * on any free square.
 */
export function plainWalkerOf(
  { scenario: { map }, units }: Position,
  unit: BattleUnit,
): Omit<WalkingRules, "limit" | "formatLength"> {
  const enemySquares = enemiesOf({ units }, unit.seat).map(({ at }) => at);
  return {
    size: map,
    unit,
    step: stepsRound(map, enemySquares),
    whyNotStop(at) {
      if (isBlocking(map, at)) return () => `${formatSquare(at)} is blocking terrain.`;
      const occupant = units.find((other) => other.at === at);
      return occupant && (() => `${occupant.tag} is on ${formatSquare(at)}.`);
    },
  };
}
