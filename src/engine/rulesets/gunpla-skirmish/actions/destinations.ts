import { Refusal } from "../../../basics/refusal.js";
import { formatInches, INCHES_PER_SQUARE, inchesBetween } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import type { Description, Field } from "../../../forms/form.js";
import {
  type Destination,
  destinationField,
  type Landmark,
  unitLandmark,
} from "../../../skirmish/movement/destinations.js";
import type { Walk } from "../../../skirmish/movement/walking.js";
import { nearestFirst } from "../../../skirmish/units.js";
import { dotted } from "../../../text/words.js";
import { hasCharge, whyNotShoot } from "../attack/targets.js";
import { basicMove, canBurn, longestMove, needsBurn, walksOf } from "../movement/routes.js";
import type { SeatView, Unit } from "../state.js";
import { enemiesOf, isInBlast } from "../unit.js";

const ENEMIES_SUGGESTED = 3;

/** A basic move that gives a shot comes first, then a burn that does, and nearer the enemy is better. */
function describeMove(view: SeatView, unit: Unit, walk: Walk): Omit<Description, "label"> {
  const isBurn = needsBurn(view, unit, walk);
  const moved = { ...unit, at: walk.to };
  const enemies = enemiesOf(view, unit.seat);
  const targets = enemies.filter((enemy) => !whyNotShoot(view, moved, enemy, "snap")).map(({ tag }) => tag);
  const danger = view.units.find((other) => other.wreck && isInBlast(other, moved));
  const gap = Math.min(...enemies.map(({ at }) => inchesBetween(at, walk.to)));
  return {
    note: dotted(
      isBurn && "Thruster Burn: no assault",
      formatInches(walk.length * INCHES_PER_SQUARE),
      targets.length > 0 && `can shoot ${targets.join(", ")}`,
      !isBurn && hasCharge(view, moved) && "can charge",
      danger && `in ${danger.tag}'s blast`,
    ),
    cost: isBurn ? 2 : 1,
    merit: (targets.length > 0 ? 200 : 0) - (isBurn ? 100 : 0) - (danger ? 200 : 0) - gap,
  };
}

export function destinationsOf(view: SeatView, unit: Unit): Field<Destination<Walk>> {
  const longest = walksOf(view, unit, longestMove(view, unit));
  const basic = walksOf(view, unit, basicMove(view, unit));
  const landmarkOf = (other: Unit): Landmark => unitLandmark(other, other.seat === unit.seat);
  return destinationField({
    size: view.scenario.map,
    unit,
    routes: longest.routes,
    landmarks: view.units.filter((other) => other !== unit).map(landmarkOf),
    suggested: nearestFirst(unit, enemiesOf(view, unit.seat)).slice(0, ENEMIES_SUGGESTED).map(landmarkOf),
    // Heading for something never spends a burn while there is another way to move.
    toward: (basic.routes.length > 0 ? basic : longest).toward,
    through(waypoints) {
      try {
        return longest.through(waypoints);
      } catch (error) {
        if (!(error instanceof Refusal) || canBurn(view, unit)) throw error;
        throw new Refusal(`${error.message} Its Thruster Burn is ready in round ${unit.burnsFrom}.`);
      }
    },
    describe({ intent, route }) {
      const walk = route();
      const description = describeMove(view, unit, walk);
      return intent ? { ...description, note: dotted(formatSquare(walk.to), description.note) } : description;
    },
  });
}
