import { explore } from "../../../board/paths.js";
import { distance, type Square } from "../../../board/square.js";
import { canBeFloored, FLOORING_CHANCE } from "../combat/flooring.js";
import { bargesThrough, blockersOf, moveCost, movesLeft, strideOf, walkingRules } from "../movement/routes.js";
import type { Unit } from "../state.js";
import type { Situation } from "./situation.js";

/** A move has to gain this much, which keeps units from shuffling. */
const MOVE_EFFORT = 0.04;
/** The SP that an enemy pays to stand up, and a shield's HP that falls with it. */
const FLOORING_WORTH = 0.25;
const PER_SHIELD_HP = 0.6;

/** A way to get to a square. */
export interface Trip {
  readonly to: Square;
  /** The SP that the trip costs. */
  readonly cost: number;
  /** The worth of the trip itself, apart from where it ends. */
  readonly worth: number;
  /** The tag of the enemy that it barges through. */
  readonly through?: string;
}

/** Returns the trips that barge through an enemy (TMM-X2). */
function barges({ view }: Situation, unit: Unit): Trip[] {
  if (unit.ability !== "Heavy Brawler") return [];
  const reach = movesLeft(unit) * strideOf(unit);
  const victims = blockersOf(view, unit).filter(
    (enemy) => canBeFloored(view, enemy) && distance(unit.at, enemy.at) + 1 <= reach,
  );
  return victims.flatMap((enemy) => {
    const worth = FLOORING_CHANCE * (FLOORING_WORTH + PER_SHIELD_HP * (enemy.shield?.hp ?? 0)) - MOVE_EFFORT;
    const walks = bargesThrough(view, unit, enemy);
    return walks.map(({ to, length }) => ({ to, cost: moveCost(unit, length), worth, through: enemy.tag }));
  });
}

/** Returns every trip that the unit could make with this many SP. */
export function tripsOf(situation: Situation, unit: Unit, sp: number): Trip[] {
  if (unit.shield?.isPaid) return [];
  const { view } = situation;
  const { size, limit, step } = walkingRules(view, unit, Math.floor(sp) + unit.freeMoves);
  const taken = new Set(view.units.map(({ at }) => at));
  const trips = barges(situation, unit);
  for (const { at, length } of explore(size, [unit.at], limit, step).values())
    if (!taken.has(at)) trips.push({ to: at, cost: moveCost(unit, length), worth: -MOVE_EFFORT });
  return trips;
}
