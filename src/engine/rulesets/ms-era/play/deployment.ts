import { allSquares, distance, rowOf, type Square } from "../../../board/square.js";
import { best, present } from "../../../lists.js";
import { tagged } from "../../../pieces.js";
import type { Seat } from "../../../seat.js";
import { homeSquare, seatsFrom, spacedSquare } from "../../../setup/mustering.js";
import { sideOf } from "../../../views.js";
import type { BattleTable } from "../events.js";
import { type Design, has } from "../forces/design.js";
import { canStandOn, isWater, nearestFreeSquare, unitAt } from "../movement/terrain.js";
import type { State, Unit } from "../state.js";
import type { Position } from "../view.js";

/** Where a unit may start, whoever stands there now (ME-SETUP-3, ME-RIVER-2). */
export function startingSquares(position: Position, design: Design, seat: Seat): Square[] {
  return allSquares(position.scenario.map).filter(
    (at) =>
      (design.body === "turret" || rowOf(at) === rowOf(homeSquare(position.scenario.map, seat))) &&
      canStandOn(position, design, at),
  );
}

/** In a line from the middle of the edge, each within a stick of the next, and dry if possible. A Turret goes forward. */
export function suggestedSquare(position: Position, design: Design, seat: Seat, taken: readonly Square[]): Square {
  const { map } = position.scenario;
  const ideal = homeSquare(map, seat, design.body === "turret" ? Math.floor(map.rows / 3) : 0);
  const zone = startingSquares(position, design, seat);
  const dry = zone.filter((at) => !isWater(position, at) || has(design, "Marine"));
  return present(spacedSquare(dry, taken, ideal) ?? spacedSquare(zone, taken, ideal), "room to deploy");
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
  const canSwap = !taken.includes(vacated) && startingSquares(state, displaced, seat).includes(vacated);
  displaced.at = canSwap ? vacated : suggestedSquare(state, displaced, seat, taken);
}

/** The defender first, and otherwise in turn order (ME-SETUP-3). */
export function deploymentOrder({
  defender,
  first,
  sides,
}: Pick<State, "defender" | "first"> & { readonly sides: readonly unknown[] }): Seat[] {
  return seatsFrom(defender ?? first, sides.length);
}

/** Puts a side's plan on the board. A unit whose square an enemy Turret has taken steps aside. */
export function deploy(table: BattleTable, seat: Seat, units: readonly Unit[]): void {
  const { state } = table;
  const blocked = units.filter((unit) => unit.aboard === undefined && unitAt(state, unit.at));
  state.passengers.push(...units.filter((unit) => unit.aboard !== undefined));
  state.units.push(...units.filter((unit) => unit.aboard === undefined));
  for (const unit of blocked) stepAside(state, unit);
  table.announce({
    type: "deployed",
    seat,
    places: units.map(({ tag, at, aboard }) => ({ tag, place: aboard ?? at })),
  });
}

function stepAside(state: State, unit: Unit): void {
  const free = startingSquares(state, unit, unit.seat).filter((at) => !unitAt(state, at));
  unit.at = best(free, (at) => -distance(at, unit.at)) ?? nearestFreeSquare(state, unit, unit.at);
}
