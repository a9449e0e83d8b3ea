import { best, present } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { groundAt } from "../../../board/map.js";
import { allSquares, distance, type Square } from "../../../board/square.js";
import { fullName, tagged } from "../../../skirmish/pieces.js";
import { seatsFrom } from "../../../skirmish/set-up/force-selection.js";
import { spacedSquare } from "../../../skirmish/set-up/placing.js";
import { type FirstMove, preferring, shelteredStart } from "../../../skirmish/set-up/shelter.js";
import { sideOf } from "../../../skirmish/views.js";
import { text } from "../../../text/lines.js";
import type { BattleTable } from "../events.js";
import { has } from "../forces/design.js";
import { missionOf } from "../missions/all.js";
import type { Starter, Zone } from "../missions/mission.js";
import { canSee, canStandOn, isWater, STICK } from "../movement/terrain.js";
import type { State, Unit } from "../state.js";
import { roleOf } from "../teams.js";
import type { Position } from "../view.js";
import { report } from "./bookkeeping.js";

export function zoneOf(position: Position, unit: Starter): Zone {
  return missionOf(position).zone(position, unit);
}

/** Where a unit may start, whoever stands there now (ME-SETUP-3). */
export function startingSquares(position: Position, unit: Starter): Square[] {
  return zoneOf(position, unit).squares.filter((at) => canStandOn(position, unit, at));
}

/** Whether another unit's square is nearer than the zone allows (ME-STOLEN-2). */
export function crowds({ spacing = 1 }: Zone, at: Square, other: Square): boolean {
  return distance(at, other) < spacing;
}

export function openSquares(position: Position, unit: Starter, taken: readonly Square[]): Square[] {
  const zone = zoneOf(position, unit);
  return startingSquares(position, unit).filter((at) => !taken.some((other) => crowds(zone, at, other)));
}

/** For a zone that is full (ME-SETUP-6). */
function overflowSquare(position: Position, unit: Starter, near: Square, taken: readonly Square[]): Square {
  const free = allSquares(position.scenario.map).filter((at) => canStandOn(position, unit, at) && !taken.includes(at));
  return present(
    best(free, (at) => -distance(at, near)),
    "room to deploy",
  );
}

/** Beyond this even Artillery loses two dice, so a first-turn kill is unlikely. */
const DEADLY_RANGE = 3 * STICK;

/** One Move, and then a shot (ME-SETUP-8). */
function firstTurnFrom(position: Position, starts: readonly Square[]): FirstMove {
  const { map } = position.scenario;
  return {
    size: map,
    starts,
    reach: STICK,
    isOpen: (at) => groundAt(map, at) !== "tower",
    isInSight: (at, lookout) => distance(at, lookout) <= DEADLY_RANGE && canSee(position, at, lookout),
  };
}

/** Gathered round the zone's posts, each within a stick of the next, and dry if possible. */
export function suggestedSquare(position: Position, unit: Starter, taken: readonly Square[]): Square {
  const { posts, enemyStarts } = zoneOf(position, unit);
  const ideal = present(posts[taken.length % posts.length], "a post");
  const open = openSquares(position, unit, taken);
  const zone = preferring(open, (at) => !isWater(position, at) || has(unit, "Marine"));
  if (enemyStarts && zone.length > 0)
    return shelteredStart({ zone, friends: taken, ideal, enemy: firstTurnFrom(position, enemyStarts) });
  return spacedSquare(zone, taken, ideal) ?? overflowSquare(position, unit, ideal, taken);
}

/** Changes a secret plan. Taking a friend's square swaps the two. */
export function place(state: State, seat: Seat, tag: string, where: Square | string, inArmourForm: boolean): void {
  const { plan } = sideOf(state, seat);
  const unit = tagged(plan, tag);
  unit.inArmourForm = inArmourForm;
  if (typeof where === "string") {
    unit.aboard = where;
    return;
  }
  const standing = plan.filter((each) => each !== unit && each.aboard === undefined);
  const displaced = standing.find(({ at }) => at === where);
  const vacated = unit.at;
  delete unit.aboard;
  unit.at = where;
  if (!displaced) return;
  const taken = standing.map(({ at }) => at);
  const canSwap = !taken.includes(vacated) && startingSquares(state, displaced).includes(vacated);
  displaced.at = canSwap ? vacated : suggestedSquare(state, displaced, taken);
}

/** Changes a secret plan. Any unit that was the stolen one goes back to its side's edge (ME-STOLEN-1, ME-STOLEN-7). */
export function nameStolen(state: State, seat: Seat, tag: string): void {
  const { plan } = sideOf(state, seat);
  const stolen = tagged(plan, tag);
  const former = plan.filter(({ prize }) => prize);
  for (const unit of former) delete unit.prize;
  stolen.prize = "stolen unit";
  delete stolen.aboard;
  for (const unit of [...former, stolen]) {
    const taken = plan.filter((other) => other !== unit && other.aboard === undefined).map(({ at }) => at);
    unit.at = suggestedSquare(state, unit, taken);
  }
}

/** Team by team where there are roles, and otherwise in turn order (ME-SETUP-3, ME-STOLEN-5). */
export function deploymentOrder(game: Position & Pick<State, "first">): Seat[] {
  const { mission, players } = game.scenario;
  const isLater = (seat: Seat): number => Number(roleOf(game, seat) !== mission.roles?.deploysFirst);
  return seatsFrom(game.first, players).sort((a, b) => isLater(a) - isLater(b));
}

/** Puts a side's plan on the board. A unit steps aside if an earlier side has taken its place (ME-SETUP-4). */
export function deploy(table: BattleTable, seat: Seat, units: readonly Unit[]): void {
  const { state } = table;
  const standing = units.filter((unit) => unit.aboard === undefined);
  state.passengers.push(...units.filter((unit) => unit.aboard !== undefined));
  state.units.push(...standing);
  for (const unit of standing) stepAside(state, unit);
  table.announce({
    type: "deployed",
    seat,
    places: units.map(({ tag, at, aboard }) => ({ tag, place: aboard ?? at })),
  });
  for (const unit of units.filter(({ prize }) => prize)) report(table, text(`${fullName(unit)} is the ${unit.prize}.`));
}

function stepAside(state: State, unit: Unit): void {
  const zone = zoneOf(state, unit);
  const taken = state.units.filter((other) => other !== unit).map(({ at }) => at);
  if (!taken.some((other) => crowds(zone, unit.at, other))) return;
  const open = openSquares(state, unit, taken);
  unit.at = best(open, (at) => -distance(at, unit.at)) ?? overflowSquare(state, unit, unit.at, taken);
}
