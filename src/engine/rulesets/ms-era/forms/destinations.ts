import { pathTo } from "../../../board/paths.js";
import { distance, formatSquare, isTouching, type Square } from "../../../board/square.js";
import type { Description, Field } from "../../../form.js";
import { best, present } from "../../../lists.js";
import { allNamed, didYouMean } from "../../../names.js";
import { Refusal } from "../../../refusal.js";
import { count, dotted, percent, quoted } from "../../../words.js";
import { chanceToHit } from "../combat/odds.js";
import { allTargets, isUnit, likelyMelee, shotAt, type Target, whyNotMelee, whyNotShoot } from "../combat/targets.js";
import { routeIntoCover, routeToCharge, routeToward, shelterAt } from "../movement/intents.js";
import { lengthOf, longWays, moveLength, movesLeft, type Route, routeAlong, routesOf } from "../movement/routes.js";
import { formatSticks, isSheltered, isWading } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { enemiesOf, fullName } from "../unit.js";
import { blipName, type PlayerView, type SeenBlip } from "../view.js";
import { BY_TAG, blipLabel, describeAttack, nearestFirst, readSquare, whyNotStand } from "./fields.js";

/** Where a player wants a unit to go: a square, or an intent such as "charge GUN2". */
export interface Destination {
  readonly value: string;
  readonly isIntent: boolean;
  /** Worked out on demand, as most intents are never taken. */
  route(): Route;
  readonly blip?: SeenBlip;
  readonly charge?: Target;
}

/** One unit's choice of where to go. */
interface Mover {
  readonly view: PlayerView;
  readonly unit: Unit;
  readonly routes: readonly Route[];
}

const BLIPS_SUGGESTED = 3;

export function flippableFrom(view: PlayerView, at: Square): SeenBlip[] {
  return view.blips.filter((blip) => !blip.isFaceUp && isTouching(blip.at, at));
}

/** A blip in reach is flipped unless the player knows it to be Resistance. */
export function usualFlip(view: PlayerView, at: Square): SeenBlip | undefined {
  return flippableFrom(view, at).find((blip) => blip.kind !== "Resistance");
}

export function destinationField(view: PlayerView, unit: Unit): Field<Destination> {
  const mover = { view, unit, routes: routesOf(view, unit) };
  return {
    kind: "square",
    prompt: `Move ${unit.tag} where?`,
    candidates: [...intents(mover), ...mover.routes.map((route) => along(formatSquare(route.to), route))],
    value: ({ value }) => value,
    describe: (destination) => describe(mover, destination),
    read: (text) => read(mover, text),
  };
}

function along(value: string, route: Route): Destination {
  return { value, isIntent: false, route: () => route };
}

function toward({ view, unit, routes }: Mover, name: string, goal: Square, blip?: SeenBlip): Destination {
  const route = (): Route => present(routeToward(view, unit, routes, goal), "somewhere to move");
  return { value: `toward ${name}`, isIntent: true, route, blip };
}

function charge({ view, unit, routes }: Mover, target: Target): Destination | undefined {
  const route = routeToCharge(view, unit, routes, target);
  return route && { value: `charge ${target.tag}`, isIntent: true, route: () => route, charge: target };
}

function intoCover({ view, unit, routes }: Mover): Destination {
  return {
    value: "into cover",
    isIntent: true,
    route: () => present(routeIntoCover(view, unit, routes), "cover in reach"),
  };
}

function isWorthVisiting(blip: SeenBlip): boolean {
  return blip.isFaceUp ? blip.kind !== "Minoffski Screen" : blip.kind !== "Resistance";
}

function intents(mover: Mover): Destination[] {
  const { view, unit, routes } = mover;
  const enemies = nearestFirst(unit, enemiesOf(view, unit.seat));
  const charges = enemies.flatMap((enemy) => charge(mover, enemy) ?? []);
  const blips = view.blips.filter((blip) => isWorthVisiting(blip) && !(blip.isFaceUp && isTouching(blip.at, unit.at)));
  const hasCover = routes.some(
    ({ to }) => isSheltered(view, to) && !isWading(view, { ...unit, at: to }) && shelterAt(view, unit, to),
  );
  return [
    ...charges,
    ...nearestFirst(unit, blips)
      .slice(0, BLIPS_SUGGESTED)
      .map((blip) => toward(mover, blipName(blip), blip.at, blip)),
    ...enemies.slice(0, charges.length > 0 ? 0 : 1).map((enemy) => toward(mover, enemy.tag, enemy.at)),
    ...(hasCover ? [intoCover(mover)] : []),
  ];
}

/** The best shot that the unit would still have an action for. */
function bestShot(view: PlayerView, moved: Unit): { tag: string; chance: number } | undefined {
  if (moved.actionsLeft === 0) return undefined;
  const targets = enemiesOf(view, moved.seat).filter((enemy) => !whyNotShoot(view, moved, enemy));
  const shots = targets.map((enemy) => ({ tag: enemy.tag, chance: chanceToHit(shotAt(view, moved, enemy)) }));
  return best(shots, ({ chance }) => chance);
}

function describe({ view, unit }: Mover, destination: Destination): Description {
  const route = destination.route();
  const { to } = route;
  const moved = { ...unit, at: to, actionsLeft: unit.actionsLeft - route.moves.length };
  const actions = count(route.moves.length, "action");
  if (destination.charge) {
    const attack = describeAttack(destination.charge, likelyMelee(view, moved, destination.charge), actions);
    return { label: `charge ${attack.label}`, note: attack.note, merit: 10 + 4 * (attack.merit ?? 0) };
  }

  const isNear = ({ at }: SeenBlip): boolean => isTouching(at, to);
  const flips = flippableFrom(view, to).find((blip) => blip === destination.blip) ?? usualFlip(view, to);
  const prize = view.blips.find((blip) => blip.isFaceUp && isWorthVisiting(blip) && isNear(blip));
  const shelter = shelterAt(view, unit, to);
  const shot = bestShot(view, moved);
  const isWet = isWading(view, moved);
  const goals = [...enemiesOf(view, unit.seat), ...view.blips.filter(isWorthVisiting)];
  const remaining = Math.min(view.scenario.map.rows, ...goals.map(({ at }) => distance(at, to)));
  const gain = (flips ? 2 : 0) + (prize ? 2 : 0) + (shelter ? 0.5 : 0) + 4 * (shot?.chance ?? 0) - (isWet ? 1 : 0);
  const note = dotted(
    destination.isIntent && `to ${formatSquare(to)}`,
    isWet ? "water" : shelter,
    flips && `flips ${blipLabel(flips)}`,
    prize && `beside ${prize.kind}`,
    shot && `then ${percent(shot.chance)} to hit ${shot.tag}`,
    actions,
  );
  const merit = gain - remaining / 3 - route.moves.length / 2;
  if (destination.isIntent) return { label: destination.value, note, merit: 10 + merit };
  return { label: destination.value, note, merit, at: to, cost: route.moves.length };
}

function read(mover: Mover, text: string): Destination | undefined {
  const { view, unit, routes } = mover;
  const [, verb = "", object = ""] = /^\s*(charge|towards?|to)\s+(.+)$/is.exec(text) ?? [];
  if (/^charge$/i.test(verb)) return readCharge(mover, object);
  if (/^\s*(in|into|to|take)?\s*cover\s*$/i.test(text)) {
    if (routeIntoCover(view, unit, routes)) return intoCover(mover);
    throw new Refusal(`There is no cover that ${unit.tag} can reach this turn.`);
  }
  if (/^toward/i.test(verb) || /^\s*(to\s+)?blip/i.test(text)) return readToward(mover, object || text);
  return readSquares(mover, object || text);
}

function targetNamed({ view, unit }: Mover, text: string): Target | undefined {
  const named = allNamed(text, allTargets(view), (target) => [target.tag, ...BY_TAG.aliases(target)]);
  const hostile = named.filter((target) => target.seat !== unit.seat);
  const [target, another] = hostile.length > 0 ? hostile : named;
  if (target && another) throw new Refusal(`${quoted(text)} could be ${target.tag} or ${another.tag}. Say which.`);
  return target;
}

function unknownGoal({ view }: Mover, text: string): Refusal {
  const names = [...view.units.flatMap(({ tag, name }) => [tag, name]), ...view.blips.map(blipName)];
  return new Refusal(`Nothing on the board is called ${quoted(text)}.${didYouMean(text, names)}`);
}

function readCharge(mover: Mover, text: string): Destination {
  const target = targetNamed(mover, text);
  if (!target) throw unknownGoal(mover, text);
  const destination = charge(mover, target);
  if (destination) return destination;
  const isTooFar = isUnit(target) && target.seat !== mover.unit.seat && !isTouching(mover.unit.at, target.at);
  const hint = isTooFar ? ` Try “toward ${target.tag}”.` : "";
  const reason = whyNotMelee(mover.view, mover.unit, target);
  throw new Refusal(
    reason
      ? `${reason}${hint}`
      : `${mover.unit.tag} has no free square to charge ${fullName(target)} from. Use /melee.`,
  );
}

function readToward(mover: Mover, text: string): Destination {
  const [blip] = allNamed(text.replace(/^\s*to\s+/i, ""), mover.view.blips, (each) => [blipName(each)]);
  if (blip) return toward(mover, blipName(blip), blip.at, blip);
  const target = targetNamed(mover, text);
  if (target) return toward(mover, target.tag, target.at);
  const at = readSquare(mover.view, text);
  if (at === undefined) throw unknownGoal(mover, text);
  const exact = mover.routes.find(({ to }) => to === at);
  return exact ? along(formatSquare(at), exact) : toward(mover, formatSquare(at), at);
}

/** "F7", "D4 F5 F7" or "F7 via D4". */
function readSquares(mover: Mover, text: string): Destination | undefined {
  const { view, unit } = mover;
  const [last = "", via = ""] = text.split(/\bvia\b/i);
  const words = `${via} ${last}`.match(/[a-z]\s*-?\s*\d+|[^\s,>→-]+/gi) ?? [];
  const squares = words.filter((word) => !/^then$/i.test(word)).map((word) => readSquare(view, word));
  const waypoints = squares.filter((at) => at !== undefined);
  const goal = waypoints.at(-1);
  if (goal === undefined || waypoints.length < squares.length) return undefined;
  if (goal === unit.at) throw new Refusal(`${unit.tag} is already on ${formatSquare(goal)}.`);
  const obstacle = whyNotStand(view, unit, goal);
  if (obstacle) throw new Refusal(obstacle);

  const direct = waypoints.length === 1 ? mover.routes.find(({ to }) => to === goal) : undefined;
  const path = pathThrough(mover, waypoints);
  const route = direct ?? routeAlong(view, unit, path);
  if (!route) throw outOfReach(mover, path, goal);
  return along(waypoints.map(formatSquare).join(" "), route);
}

function pathThrough({ view, unit }: Mover, waypoints: readonly Square[]): Square[] {
  const path = [unit.at];
  for (const waypoint of waypoints) {
    const arrival = longWays(view, unit, path.slice(-1)).get(waypoint);
    if (!arrival) throw new Refusal(`${unit.tag} has no way through to ${formatSquare(waypoint)}.`);
    path.push(...pathTo(arrival).slice(1));
  }
  return path;
}

function outOfReach({ view, unit, routes }: Mover, path: readonly Square[], goal: Square): Refusal {
  const length = path.reduce((total, at, index) => total + distance(path[index - 1] ?? at, at), 0);
  const moves = movesLeft(view, unit);
  const allowance = `${moves === 1 ? "one move" : "two moves"} of ${formatSticks(moveLength(unit))} left`;
  const isWet = path.slice(0, -1).some((at) => isWading(view, { ...unit, at }));
  const fitsOnPaper = length <= moves * moveLength(unit);
  const snag = isWet ? "water on the way would stop it" : "its moves can't be split over free squares on the way";
  const cause = fitsOnPaper ? snag : `that is ${formatSticks(length)}, and it has ${allowance}`;
  const nearest = best(routes, (route) => -distance(route.to, goal) - lengthOf(route) / 100);
  const advice =
    nearest?.to === goal
      ? "It can get there by the direct way."
      : `It can get as near as ${formatSquare(nearest?.to ?? unit.at)}.`;
  return new Refusal(`${unit.tag} can't reach ${formatSquare(goal)}: ${cause}. ${advice}`);
}
