import { best, present } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { Refusal } from "../../../basics/refusal.js";
import { isBlocking } from "../../../board/blocking.js";
import { type Destination, destinationField, type Mover, unitLandmark } from "../../../board/destinations.js";
import { type Facing, facingField, formatFacing } from "../../../board/facing.js";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { distance, formatSquare, type Square } from "../../../board/square.js";
import { distanceTo, outOfReach } from "../../../board/walking.js";
import { choose, type Description, type Filling, type Form } from "../../../forms/form.js";
import { nearestFirst, tagged } from "../../../skirmish/pieces.js";
import { enemiesOf } from "../../../skirmish/views.js";
import { count, dotted, listOf, percent } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { volleyChance } from "../attack/odds.js";
import { targetsOf, whyNotAim } from "../combat/targets.js";
import { isInfantry } from "../forces/design.js";
import { after, bestFacing, canLeaveSquare, moveReach, type Route, routesOf, singleMoves } from "../movement/routes.js";
import { whyNotStop } from "../movement/terrain.js";
import { gaitOf, type Way } from "../movement/ways.js";
import type { Unit } from "../state.js";
import { gunsOf } from "../unit.js";
import type { SeatView } from "../view.js";
import { unitField, whyNotMove } from "./fields.js";

const ENEMIES_SUGGESTED = 2;

function sights(view: SeatView, moved: Unit): string | undefined {
  const tags = targetsOf(view, moved).map(({ tag }) => tag);
  return tags.length > 0 ? `sees ${listOf(tags)}` : undefined;
}

function moveDescriber(view: SeatView, unit: Unit): (destination: Destination<Route>) => Omit<Description, "label"> {
  const enemies = enemiesOf(view, unit.seat);
  const chanceToHit = memoised((enemy: Unit) => volleyChance(unit, gunsOf(unit), enemy));
  return (destination) => {
    const { to, actions, ways } = destination.route();
    const moved = after(unit, bestFacing(view, unit, ways));
    const target = moved.actionsLeft > 0 ? best(targetsOf(view, moved), chanceToHit) : undefined;
    const chance = target ? chanceToHit(target) : 0;
    const watchers = enemies.filter((enemy) => !whyNotAim(view, enemy, moved)).length;
    const gap = Math.min(view.scenario.map.rows, ...enemies.map(({ at }) => distance(at, to)));
    const note = dotted(
      destination.intent && `to ${formatSquare(to)}`,
      chance > 0 ? `then ${percent(chance)} to hit ${target?.tag}` : sights(view, moved),
      watchers > 0 ? `seen by ${watchers}` : "unseen",
      count(actions, "action"),
    );
    return {
      note,
      cost: actions,
      merit: Number(target !== undefined) + 4 * chance - watchers / 3 - gap / 10 - actions / 2,
    };
  };
}

function whyOutOfReach(view: SeatView, unit: Unit, routes: readonly Route[], goal: Square): Refusal {
  const obstacle = whyNotStop(view, unit, goal);
  if (obstacle) return new Refusal(obstacle);
  const { turn } = gaitOf(unit);
  const allowance = `${count(unit.actionsLeft, "Move")} of ${formatInches(moveReach(unit) * INCHES_PER_SQUARE)} left`;
  const limit =
    turn === undefined
      ? ""
      : `, going forwards from ${formatFacing(unit.facing)} with one turn of up to ${turn}° a Move`;
  const ends = routes.map(({ to }) => to);
  return outOfReach(unit, goal, `it has ${allowance}${limit}`, ends);
}

function moverOf(view: SeatView, unit: Unit): Mover<Route> {
  const { map } = view.scenario;
  const routes = routesOf(view, unit);
  const step = (_: Square, to: Square): "blocked" | "free" =>
    isBlocking(map, to) && !isInfantry(unit) ? "blocked" : "free";
  return {
    size: map,
    unit,
    routes,
    landmarks: view.units.map((each) => unitLandmark(each, each.seat === unit.seat)),
    suggested: nearestFirst(unit, enemiesOf(view, unit.seat)).slice(0, ENEMIES_SUGGESTED),
    toward(goal) {
      const remaining = distanceTo({ size: map, unit, step }, [goal]);
      // A second action is worth more than the last square or so.
      return present(
        best(routes, ({ to, actions }) => -remaining(to) - 1.5 * actions),
        "somewhere to move",
      );
    },
    through(waypoints) {
      const goal = present(waypoints.at(-1), "a destination");
      if (!routes.some(({ to }) => to === goal)) throw whyOutOfReach(view, unit, routes, goal);
      throw new Refusal(`In this game only the end of a move matters. Give just ${formatSquare(goal)}.`);
    },
    describe: moveDescriber(view, unit),
  };
}

function* chooseFacing(
  view: SeatView,
  unit: Unit,
  ways: readonly Way[],
  whyNot: (facing: Facing) => string,
): Filling<Way> {
  const usual = bestFacing(view, unit, ways);
  if (isInfantry(unit)) return usual;
  const wayFacing = (facing: Facing): Way | undefined => ways.find((way) => way.facing === facing);
  const facing = yield* choose(
    facingField({
      prompt: `${unit.tag} ends facing which way?`,
      usual: usual.facing,
      whyNot: (each) => (wayFacing(each) ? undefined : whyNot(each)),
      note: (each) => sights(view, { ...unit, at: usual.to, facing: each }),
    }),
  );
  return present(wayFacing(facing), "a way to that facing");
}

function* fillMove(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    whyNotMove(view, unit) ??
    (canLeaveSquare(view, unit) ? undefined : `${unit.tag} has no room or distance left to move.`);
  const unit = yield* choose(
    unitField(view, { prompt: "Who moves?", none: "None of your units can move now.", whyNot }),
  );
  const { to, ways } = (yield* choose(destinationField(moverOf(view, unit)))).route();
  const facings = listOf(
    ways.map(({ facing }) => facing),
    "or",
  );
  const whyNotFace = (facing: Facing): string =>
    `With one turn a Move, ${unit.tag} can't reach ${formatSquare(to)} facing ${facing}. It can face ${facings} there.`;
  return { type: "move", unit: unit.tag, way: yield* chooseFacing(view, unit, ways, whyNotFace) };
}

export function moveForm(view: SeatView): Form<Action> {
  return {
    id: "move",
    label: "Move",
    verb: "move",
    summary: "1 action a Move",
    fill: () => fillMove(view),
  };
}

function* fillTurn(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    isInfantry(unit) ? "Infantry face all round, and never need to turn." : whyNotMove(view, unit);
  const unit = yield* choose(
    unitField(view, { prompt: "Who turns?", none: "None of your units can turn now.", whyNot }),
  );
  const ways = singleMoves(view, unit, (to) => to === unit.at).filter(({ facing }) => facing !== unit.facing);
  const whyNotFace = (facing: Facing): string =>
    facing === unit.facing
      ? `${unit.tag} already faces that way.`
      : `${unit.tag} can turn only ${gaitOf(unit).turn}° in a Move.`;
  return { type: "move", unit: unit.tag, way: yield* chooseFacing(view, unit, ways, whyNotFace) };
}

export function turnForm(view: SeatView): Form<Action> {
  return {
    id: "turn",
    label: "Turn on the spot",
    verb: "use",
    summary: "1 action",
    fill: () => fillTurn(view),
    caution(action) {
      if (action.type !== "move") return undefined;
      const unit = tagged(view.units, action.unit);
      const isBlind = targetsOf(view, after(unit, action.way)).length === 0;
      return isBlind ? `${unit.tag} would spend an action, and have no enemy in sight.` : undefined;
    },
  };
}
