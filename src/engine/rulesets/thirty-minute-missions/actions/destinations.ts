import { best, sum } from "../../../basics/lists.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { distance, formatSquare, isTouching } from "../../../board/square.js";
import type { Description, Field } from "../../../forms/form.js";
import { type Destination, destinationField, unitLandmark } from "../../../skirmish/movement/destinations.js";
import type { Walk } from "../../../skirmish/movement/walking.js";
import { nearestFirst } from "../../../skirmish/units.js";
import { dotted, percent } from "../../../text/words.js";
import { chanceToInjure } from "../attack/odds.js";
import { bestWeapon, strikeAt, yieldOf } from "../attack/targets.js";
import { distanceIn } from "../data/distances.js";
import { blockersOf, moveCost, movesOf } from "../movement/routes.js";
import type { SeatView, Unit } from "../state.js";

/** What the move costs, and the best attack that the SP left over would buy there. */
export function describeMove(view: SeatView, unit: Unit, { to, length }: Walk): Omit<Description, "label" | "at"> {
  const cost = moveCost(unit, length);
  const moved = { ...unit, at: to, sp: unit.sp - cost };
  const enemies = nearestFirst(moved, blockersOf(view, unit));
  const attacks = enemies.flatMap((target) => {
    const weapon = bestWeapon(view, moved, target);
    return weapon ? [{ target, strike: strikeAt(view, moved, weapon, target) }] : [];
  });
  const attack = best(attacks, ({ strike }) => yieldOf(strike));
  const nearness = enemies.slice(0, 1).map((enemy) => -distance(to, enemy.at) / 1000);
  return {
    note: dotted(
      cost === 0 ? "free" : `${cost} SP`,
      distanceIn(view, length * INCHES_PER_SQUARE),
      attack && `then ${percent(chanceToInjure(attack.strike))} to injure ${attack.target.tag}`,
    ),
    cost: Math.max(1, cost),
    merit: (attack ? yieldOf(attack.strike) * moved.sp : 0) + sum(nearness),
  };
}

export function destinationsOf(view: SeatView, unit: Unit): Field<Destination<Walk>> {
  const others = view.units.filter(({ tag }) => tag !== unit.tag);
  const goals = [...blockersOf(view, unit), ...(unit.ability === "Battle Mechanic" ? view.wrecks : [])];
  return destinationField({
    size: view.scenario.map,
    unit,
    ...movesOf(view, unit),
    landmarks: [...others.map((each) => unitLandmark(each, each.seat === unit.seat)), ...view.wrecks],
    suggested: goals.filter(({ at }) => !isTouching(at, unit.at)),
    describe({ intent, route }) {
      const walk = route();
      const description = describeMove(view, unit, walk);
      return { ...description, note: dotted(intent && `to ${formatSquare(walk.to)}`, description.note) };
    },
  });
}
