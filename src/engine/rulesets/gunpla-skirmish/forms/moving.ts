import { Refusal } from "../../../basics/refusal.js";
import { destinationField, type Landmark, type Mover, unitLandmark } from "../../../board/destinations.js";
import { formatInches, INCHES_PER_SQUARE, inchesBetween } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import type { Walk } from "../../../board/walking.js";
import { choiceOf, choose, type Description, type Filling, type Form } from "../../../forms/form.js";
import { nearestFirst } from "../../../skirmish/pieces.js";
import { dotted } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { isInBlast } from "../combat/damage.js";
import { hasCharge, whyNotShoot } from "../combat/targets.js";
import { advanceOf, basicMove, canBurn, longestMove, needsBurn, walksOf, whyNotMove } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { enemiesOf, suitsOf } from "../unit.js";
import type { SeatView } from "../view.js";
import { unitField } from "./fields.js";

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

function moverOf(view: SeatView, unit: Unit): Mover<Walk> {
  const longest = walksOf(view, unit, longestMove(view, unit));
  const basic = walksOf(view, unit, basicMove(view, unit));
  const landmarkOf = (other: Unit): Landmark => unitLandmark(other, other.seat === unit.seat);
  return {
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
  };
}

function* fillMove(view: SeatView): Filling<Action> {
  const none = "None of your suits can move now.";
  const unit = yield* choose(
    unitField(view, { prompt: "Move which suit?", none, whyNot: (each) => whyNotMove(view, each) }),
  );
  const walk = (yield* choose(destinationField(moverOf(view, unit)))).route();
  return { type: "move", unit: unit.tag, path: walk.path, isBurn: needsBurn(view, unit, walk) };
}

export function moveForm(view: SeatView): Form<Action> {
  return {
    id: "move",
    label: "Move",
    verb: "move",
    summary: 'Up to 6", or 18" with a Thruster Burn',
    fill: () => fillMove(view),
  };
}

function* fillAdvanceAll(view: SeatView): Filling<Action> {
  const pace = { value: "basic move", label: "A basic move each", note: "each can still shoot and assault" };
  const canAdvance = suitsOf(view, view.own.seat).some((unit) => advanceOf(view, unit));
  yield* choose(
    choiceOf("Advance how far?", canAdvance ? [pace] : [], {
      none: "No suit that has yet to act can make a basic move.",
      usual: pace,
    }),
  );
  return { type: "advance all" };
}

export function advanceAllForm(view: SeatView): Form<Action> {
  return {
    id: "all",
    label: "Advance all",
    verb: "move",
    summary: "Every suit that has not acted heads for the enemy",
    fill: () => fillAdvanceAll(view),
  };
}
