import { best, present } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { Refusal } from "../../../basics/refusal.js";
import { isBlocking } from "../../../board/blocking.js";
import { formatFacing } from "../../../board/facing.js";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { distance, formatSquare, type Square } from "../../../board/square.js";
import type { Description, Field } from "../../../forms/form.js";
import type { Destination } from "../../../skirmish/movement/destinations.js";
import { moveField } from "../../../skirmish/movement/moves.js";
import { distanceTo, outOfReach } from "../../../skirmish/movement/walking.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { listOfTags } from "../../../text/piece-names.js";
import { count, dotted, percent } from "../../../text/words.js";
import { volleyChance } from "../attack/odds.js";
import { targetsOf, whyNotAim } from "../attack/targets.js";
import { isInfantry } from "../forces/design.js";
import { after, bestFacing, moveReach, type Route, routesOf } from "../movement/routes.js";
import { whyNotStop } from "../movement/terrain.js";
import { gaitOf } from "../movement/ways.js";
import type { SeatView, Unit } from "../state.js";
import { gunsOf } from "../unit.js";

const ENEMIES_SUGGESTED = 2;

export function sights(view: SeatView, moved: Unit): string | undefined {
  const targets = targetsOf(view, moved);
  return targets.length > 0 ? `sees ${listOfTags(targets)}` : undefined;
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

export function destinationsOf(view: SeatView, unit: Unit): Field<Destination<Route>> {
  const { map } = view.scenario;
  const routes = routesOf(view, unit);
  const step = (_: Square, to: Square): "blocked" | "free" =>
    isBlocking(map, to) && !isInfantry(unit) ? "blocked" : "free";
  return moveField(view, unit, ENEMIES_SUGGESTED, {
    routes,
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
  });
}
