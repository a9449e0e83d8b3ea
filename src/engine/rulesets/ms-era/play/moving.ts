import { present, remove } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { leaveTrail } from "../../../board/trails.js";
import { named, unitsOf } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import type { BattleAction, FlyBy, Legs } from "../actions.js";
import { melee, shoot } from "../combat/attacks.js";
import { allTargets, targetTagged, whyNotMelee } from "../combat/targets.js";
import type { BattleTable } from "../events.js";
import { has } from "../forces/design.js";
import { exitFor, missionOf } from "../missions/all.js";
import type { Place } from "../missions/mission.js";
import { routeToAdvance } from "../movement/intents.js";
import { canLeaveBoard, legsOf, movesLeft, type Route } from "../movement/routes.js";
import { isWading } from "../movement/terrain.js";
import type { Side, State, Turn, Unit } from "../state.js";
import { ACTIONS_PER_TURN, passengersOf } from "../unit.js";
import type { Position, View } from "../view.js";
import { flip, scan } from "./blips.js";
import { blipNumbered } from "./bookkeeping.js";

function travel(table: BattleTable, unit: Unit, legs: Legs): void {
  const { state } = table;
  const from = unit.at;
  const startedWading = isWading(state, unit);
  const path = [from, ...legs.flatMap((leg) => leg.slice(1))];
  unit.at = present(path.at(-1), "a destination");
  if (has(unit, "Jet")) unit.movedFrom = from;
  unit.actionsLeft -= legs.length;
  unit.movesMade += legs.length;
  unit.isBogged = startedWading || isWading(state, unit);
  leaveTrail(state, { kind: "move", seat: unit.seat, tag: unit.tag, path });
  const isBogged = unit.isBogged && unit.actionsLeft > 0;
  table.announce({ type: "moved", unit: named(unit), from, to: unit.at, moves: legs.length, isBogged });
}

/** ME-CUST-15. */
function actInPassing(table: BattleTable, jet: Unit, flyBy: FlyBy): void {
  if ("scan" in flyBy) {
    scan(table, jet, blipNumbered(table.state, flyBy.scan));
    return;
  }
  shoot(table, jet, targetTagged(table.state, flyBy.target), { from: flyBy.from });
}

/** ME-MOVE-4. */
export function move(table: BattleTable, unit: Unit, action: Extract<BattleAction, { type: "move" }>): void {
  const { state } = table;
  travel(table, unit, action.legs);
  if (action.flyBy) actInPassing(table, unit, action.flyBy);
  if (action.flip !== undefined) flip(table, unit, blipNumbered(state, action.flip));
  if (!state.units.includes(unit)) return;
  const target = allTargets(state).find(({ tag }) => tag === action.charge);
  if (target && !whyNotMelee(state, unit, target)) melee(table, unit, target, "charge");
  else state.turn.arrival = { tag: unit.tag, hasChangedForm: false };
}

/** A Move that the rules make, for an enemy. */
export function follow(table: BattleTable, unit: Unit, route: Route, charged?: Unit): void {
  travel(table, unit, legsOf(route));
  if (charged) melee(table, unit, charged, "charge");
}

export function idleUnits(position: Position, seat: Seat): Unit[] {
  return unitsOf(position, seat).filter(
    (unit) => unit.actionsLeft === ACTIONS_PER_TURN && movesLeft(position, unit) > 0,
  );
}

/** Where each idle unit goes when all advance. They go one at a time, and one with no route stays where it is. */
export function plannedAdvance(position: Position, seat: Seat, moves: number): { unit: Unit; route?: Route }[] {
  let board = position;
  return idleUnits(position, seat).map((unit) => {
    const route = routeToAdvance(board, unit, Math.min(moves, movesLeft(board, unit)));
    if (route)
      board = { ...board, units: board.units.map((each) => (each === unit ? { ...unit, at: route.to } : each)) };
    return { unit, route };
  });
}

/** Flips no blip and makes no charge: those are for the player to decide. */
export function advanceAll(table: BattleTable, seat: Seat, moves: number): void {
  const { turn } = table.state;
  for (const { unit, route } of plannedAdvance(table.state, seat, moves)) {
    if (route) travel(table, unit, legsOf(route));
    else table.announce({ type: "held", unit: named(unit) });
    if (route && has(unit, "Transform")) turn.mayChangeForm = [...(turn.mayChangeForm ?? []), unit.tag];
  }
}

/** The mission's exit for this unit, if it can leave by it now. */
export function exitInReach(position: Position, unit: Unit): Place | undefined {
  const exit = exitFor(position, unit);
  return exit && unit.aboard === undefined && canLeaveBoard(position, unit, exit.squares) ? exit : undefined;
}

/** The seat's units that would score by leaving now. */
export function unitsAtExit(view: View, seat: Seat): Unit[] {
  if (missionOf(view).whyNotLeave?.(view)) return [];
  return unitsOf(view, seat).filter((unit) => exitInReach(view, unit)?.worth);
}

export function withdrawalsOf(units: readonly Unit[]): Side["withdrawn"] {
  return units.map(({ cost, prize }) => ({ cost, isPrize: prize !== undefined }));
}

/** ME-MOVE-1. A unit that can leave by its exit is taken to do so (ME-MIS-6). */
export function withdraw(table: BattleTable, unit: Unit): void {
  const isByExit = exitInReach(table.state, unit) !== undefined;
  const passengers = passengersOf(table.state, unit);
  remove(table.state.units, unit);
  for (const passenger of passengers) remove(table.state.passengers, passenger);
  table.announce({ type: "withdrew", unit: named(unit), passengers: passengers.map(named) });
  if (!isByExit) sideOf(table.state, unit.seat).withdrawn.push(...withdrawalsOf([unit, ...passengers]));
  else for (const leaver of [unit, ...passengers]) missionOf(table.state).onExit?.(table, leaver);
}

/** Those that have moved, and have since done nothing that their form bears on (ME-CUST-17). */
export function unitsFreeToChangeForm({ units, turn }: Position & { readonly turn: Turn }): Unit[] {
  const { arrival, mayChangeForm = [] } = turn;
  const tags = arrival && !arrival.hasChangedForm ? [...mayChangeForm, arrival.tag] : mayChangeForm;
  return units.filter((unit) => has(unit, "Transform") && tags.includes(unit.tag));
}

const SETTLES_FORM: readonly BattleAction["type"][] = ["change form", "move", "melee", "repair", "work resources"];

/** Before an action. A free charge lasts only until then, but a change of form waits until the unit's form matters. */
export function closeLastMove(state: State, action: BattleAction): void {
  const settled = "unit" in action && SETTLES_FORM.includes(action.type) ? action.unit : undefined;
  const tags = unitsFreeToChangeForm(state).flatMap(({ tag }) => (tag === settled ? [] : tag));
  if (tags.length > 0) state.turn.mayChangeForm = tags;
  else delete state.turn.mayChangeForm;
  if (action.type !== "change form") delete state.turn.arrival;
}

/** ME-CUST-9, ME-CUST-17. */
export function changeForm(table: BattleTable, unit: Unit): void {
  const { arrival } = table.state.turn;
  unit.inArmourForm = !unit.inArmourForm;
  if (arrival?.tag === unit.tag) arrival.hasChangedForm = true;
  table.announce({ type: "changed form", unit: named(unit), inArmourForm: unit.inArmourForm });
}
