import { allSquares, columnOf, distance, rowOf, type Square, square } from "../../../board/square.js";
import { best, present, range } from "../../../lists.js";
import type { Seat } from "../../../seat.js";
import type { BattleTable } from "../events.js";
import { type Design, has } from "../forces/design.js";
import { canStandOn, isWater, nearestFreeSquare, unitAt } from "../movement/terrain.js";
import type { State, Unit } from "../state.js";
import { type Position, sideOf } from "../view.js";

/** Red starts from the bottom edge, and Blue from the top. */
function homeRow({ scenario }: Position, seat: Seat): number {
  return seat === 0 ? scenario.map.rows - 1 : 0;
}

/** Where a unit may start, whoever stands there now (ME-SETUP-3, ME-RIVER-2). */
export function startingSquares(position: Position, design: Design, seat: Seat): Square[] {
  return allSquares(position.scenario.map).filter(
    (at) => (design.body === "turret" || rowOf(at) === homeRow(position, seat)) && canStandOn(position, design, at),
  );
}

/** In a line from the middle of the edge, each within a stick of the next, and dry if possible. A Turret goes forward. */
export function suggestedSquare(position: Position, design: Design, seat: Seat, taken: readonly Square[]): Square {
  const { columns, rows } = position.scenario.map;
  const home = square(Math.floor((columns - seat) / 2), homeRow(position, seat));
  const third = Math.floor(rows / 3);
  const ideal = design.body === "turret" ? square(columnOf(home), seat === 0 ? rows - 1 - third : third) : home;
  const free = startingSquares(position, design, seat).filter((at) => !taken.includes(at));
  const appeal = (at: Square): number => {
    const isCrowded = taken.some((other) => distance(at, other) < 2);
    const isWet = isWater(position, at) && !has(design, "Marine");
    return -distance(at, ideal) - (isCrowded ? columns : 0) - (isWet ? 2 * columns : 0);
  };
  return present(best(free, appeal), "room to deploy");
}

/** Changes a secret plan. Taking a friend's square swaps the two. */
export function place(state: State, seat: Seat, tag: string, where: Square | string, inArmourForm: boolean): void {
  const { plan } = sideOf(state, seat);
  const unit = present(
    plan.find((each) => each.tag === tag),
    `${tag} in the plan`,
  );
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
  return range(0, sides.length - 1).map((offset) => ((defender ?? first) + offset) % sides.length);
}

/** Puts a side's plan on the board. A unit whose square an enemy Turret has taken steps aside. */
export function deploy(table: BattleTable, seat: Seat): void {
  const { state } = table;
  const side = sideOf(state, seat);
  const units = side.plan;
  const blocked = units.filter((unit) => unit.aboard === undefined && unitAt(state, unit.at));
  state.passengers.push(...units.filter((unit) => unit.aboard !== undefined));
  state.units.push(...units.filter((unit) => unit.aboard === undefined));
  for (const unit of blocked) stepAside(state, unit);
  side.plan = [];
  side.stage = "deployed";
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
