import { best, mapped, present } from "../../../basics/lists.js";
import { inWords, type Reason, Refusal } from "../../../basics/refusal.js";
import { distance, formatSquare, isTouching, type Square } from "../../../board/square.js";
import type { Description, Field } from "../../../forms/form.js";
import {
  type Destination,
  destinationField,
  type Landmark,
  unitLandmark,
} from "../../../skirmish/movement/destinations.js";
import { outOfReach, pathLength, pathThrough } from "../../../skirmish/movement/walking.js";
import { nearestFirst } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { count, dotted, percent } from "../../../text/words.js";
import { chanceToHit } from "../attack/odds.js";
import {
  allTargets,
  isUnit,
  likelyMelee,
  routeToCharge,
  shotAt,
  type Target,
  targetTagged,
  whyNotMelee,
  whyNotShoot,
  whyNotTarget,
} from "../attack/targets.js";
import { blipLabel, blipName } from "../blips.js";
import { has } from "../data/design.js";
import { riskOf } from "../hand.js";
import { areasOf, placesFor } from "../missions/all.js";
import type { PlaceObjective } from "../missions/mission.js";
import { routeIntoCover, routeToward, shelterAt } from "../movement/best-routes.js";
import { routesAndRunsOf } from "../movement/jet-runs.js";
import { lengthOf, moveLength, movesLeft, type Route, routeAlong, walkerOf } from "../movement/routes.js";
import { canStandOn, formatSticks, isSheltered, isWading, whyNotStand } from "../movement/terrain.js";
import type { SeatView, SeenBlip, Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { enemiesOf } from "../unit.js";
import { describeAttack } from "./acting.js";
import { flippableFrom, usualFlip } from "./flip.js";

const BLIPS_SUGGESTED = 3;

function isWorthVisiting(blip: SeenBlip): boolean {
  return blip.isFaceUp ? blip.kind !== "Minoffski Screen" : blip.kind !== "Resistance";
}

/** Each area that the board marks, by its nearest square. */
function areaLandmarks(view: SeatView, unit: Unit): Landmark[] {
  return areasOf(view).flatMap(({ label, squares }) => {
    const standable = squares.filter((each) => canStandOn(view, unit, each));
    const at = best(standable, (each) => -distance(each, unit.at));
    return at === undefined ? [] : [{ tag: label.toLowerCase(), name: label, at }];
  });
}

/** Where the mission would have the unit be, unless it is there. */
function placesWanted(view: SeatView, unit: Unit): PlaceObjective[] {
  return placesFor(view, unit).filter(({ worth, squares }) => worth > 0 && !squares.includes(unit.at));
}

function blipLandmark(blip: SeenBlip): Landmark {
  return { tag: blipName(blip), name: blip.kind ?? blipName(blip), at: blip.at };
}

/** The areas that the mission wants the unit in, the nearest blips, and the nearest enemy. */
function suggestedGoals(view: SeatView, unit: Unit, wanted: readonly PlaceObjective[]): Landmark[] {
  const areas = wanted.length > 0 ? areaLandmarks(view, unit) : [];
  const goals = areas.filter(({ name }) => wanted.some((place) => place.name === name));
  const blips = view.blips.filter((blip) => isWorthVisiting(blip) && !(blip.isFaceUp && isTouching(blip.at, unit.at)));
  for (const blip of nearestFirst(unit, blips).slice(0, BLIPS_SUGGESTED)) goals.push(blipLandmark(blip));
  const enemy = nearestFirst(unit, enemiesOf(view, unit.seat)).find(({ at }) => !isTouching(at, unit.at));
  if (enemy) goals.push(enemy);
  return goals;
}

export function destinationsOf(view: SeatView, unit: Unit): Field<Destination<Route>> {
  const routes = routesAndRunsOf(view, unit);
  const wanted = placesWanted(view, unit);
  const isObviousCover = ({ to }: Route): boolean =>
    isSheltered(view, to) && !isWading(view, unit, to) && shelterAt(view, unit, to) !== undefined;
  return destinationField({
    size: view.scenario.map,
    unit,
    routes,
    landmarks: mapped(view.units, (each) => unitLandmark(each, areFriends(view, unit.seat, each.seat))),
    places: () => [...view.blips.map(blipLandmark), ...areaLandmarks(view, unit)],
    suggested: suggestedGoals(view, unit, wanted),
    toward: (goal) => present(routeToward(view, unit, routes, goal), "somewhere to move"),
    through: (waypoints) => routeThrough(view, unit, routes, waypoints),
    charge: ({ tag }) => chargeAt(view, unit, routes, tag),
    intoCover: (isObvious) => (isObvious ? routes.find(isObviousCover) : routeIntoCover(view, unit, routes)),
    describe: (destination) => describeMove(view, unit, wanted, destination),
  });
}

function chargeAt(view: SeatView, unit: Unit, routes: readonly Route[], tag: string): Route | Reason {
  const target = allTargets(view).find((each) => each.tag === tag);
  if (!target) return () => `Only units and Resources can be charged. Try “toward ${tag}”.`;
  return routeToCharge(view, unit, routes, target) ?? (() => whyNoCharge(view, unit, target));
}

function whyNoCharge(view: SeatView, unit: Unit, target: Target): string {
  const isTooFar = isUnit(target) && !whyNotTarget(view, unit, target, "melee") && !isTouching(unit.at, target.at);
  const reason =
    inWords(whyNotMelee(view, unit, target)) ??
    `${unit.tag} has no free square to charge ${fullName(target)} from. Use /melee.`;
  return isTooFar ? `${reason} Try “toward ${target.tag}”.` : reason;
}

/** The best shot that the unit would still have an action for. */
function bestShot(view: SeatView, moved: Unit): { tag: string; chance: number } | undefined {
  if (moved.actionsLeft === 0) return undefined;
  const targets = enemiesOf(view, moved.seat).filter((enemy) => !whyNotShoot(view, moved, enemy));
  const shots = targets.map((enemy) => ({ tag: enemy.tag, chance: chanceToHit(shotAt(view, moved, enemy)) }));
  return best(shots, ({ chance }) => chance);
}

function describeMove(
  view: SeatView,
  unit: Unit,
  wanted: readonly PlaceObjective[],
  destination: Destination<Route>,
): Omit<Description, "label"> {
  const route = destination.route();
  const { to } = route;
  const moved = { ...unit, at: to, actionsLeft: unit.actionsLeft - route.moves.length };
  const actions = count(route.moves.length, "action");
  if (destination.intent === "charge") {
    const target = targetTagged(view, present(destination.goal, "a target"));
    const { note, merit = 0 } = describeAttack(target, likelyMelee(view, moved, target), actions);
    return { note, merit: 4 * merit };
  }

  const isNear = ({ at }: SeenBlip): boolean => isTouching(at, to);
  const flips = flippableFrom(view, to).find((blip) => blipName(blip) === destination.goal) ?? usualFlip(view, to);
  const prize = view.blips.find((blip) => blip.isFaceUp && isWorthVisiting(blip) && isNear(blip));
  const shelter = shelterAt(view, unit, to);
  const shot = bestShot(view, moved);
  const isWet = isWading(view, moved);
  const pieces = [...enemiesOf(view, unit.seat), ...view.blips.filter(isWorthVisiting)];
  const goals = wanted.find(({ aim }) => aim === "leave")?.squares ?? pieces.map(({ at }) => at);
  const remaining = Math.min(view.scenario.map.rows, ...goals.map((at) => distance(at, to)));
  const gain = (flips ? 2 : 0) + (prize ? 2 : 0) + (shelter ? 0.5 : 0) + 4 * (shot?.chance ?? 0) - (isWet ? 1 : 0);
  const risk = flips && riskOf(view, "an Ambush");
  const note = dotted(
    destination.intent && `to ${formatSquare(to)}`,
    isWet ? "water" : shelter,
    flips && `flips ${blipLabel(flips)}`,
    risk,
    prize && `beside ${prize.kind}`,
    shot && `then ${percent(shot.chance)} to hit ${shot.tag}`,
    actions,
  );
  return { note, risk, merit: gain - remaining / 3 - route.moves.length / 2, cost: route.moves.length };
}

function routeThrough(view: SeatView, unit: Unit, routes: readonly Route[], waypoints: readonly Square[]): Route {
  const goal = present(waypoints.at(-1), "a destination");
  const obstacle = whyNotStand(view, unit, goal);
  if (obstacle) throw new Refusal(obstacle);
  const path = pathThrough(walkerOf(view, unit), waypoints);
  const route = routeAlong(view, unit, path);
  if (route) return { ...route, waypoints };

  const length = pathLength(path);
  const moves = movesLeft(view, unit);
  const allowance = `${moves === 1 ? "one move" : "two moves"} of ${formatSticks(moveLength(unit))} left`;
  const crossed = has(unit, "Jet") ? [unit.at] : path.slice(0, -1);
  const isWet = crossed.some((at) => isWading(view, unit, at));
  const hindrance = isWet ? "water on the way would stop it" : "its moves can't be split over free squares on the way";
  const cause =
    length <= moves * moveLength(unit) ? hindrance : `that is ${formatSticks(length)}, and it has ${allowance}`;
  const ends = routes.toSorted((a, b) => lengthOf(a) - lengthOf(b)).map(({ to }) => to);
  throw outOfReach(unit, goal, cause, ends);
}
