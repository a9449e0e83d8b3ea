import { best } from "../../../basics/lists.js";
import type { Square } from "../../../board/square.js";
import { distanceTo } from "../../../skirmish/movement/walking.js";
import { routeToCharge, whyNotMelee } from "../attack/targets.js";
import { resolveMelee } from "../combat/attacks.js";
import { leaveBoard } from "../missions/exits.js";
import { enemyDataOf } from "../missions/recruiting.js";
import { shelterAt } from "../movement/best-routes.js";
import { canLeaveBoard, routesOf, walkerOf } from "../movement/routes.js";
import type { GameTable, Unit } from "../state.js";
import { follow, pickTarget, prefersMelee, shootIfAble } from "./attacking.js";

/** An enemy's turn on its way to an exit (ME-HOLD-4, ME-HOLD-6, ME-HOLD-9). */
export function advance(table: GameTable, unit: Unit, exit: readonly Square[]): void {
  const { state } = table;
  const remaining = distanceTo(walkerOf(state, unit), exit);
  if (goesIntoMelee(table, unit, remaining)) return;
  if (canLeaveBoard(state, unit, exit, 1)) {
    leaveBoard(table, unit);
    return;
  }
  const { coverDetour } = enemyDataOf(state.scenario);
  const gaining = routesOf(state, unit, 1).filter(({ to }) => remaining(to) < remaining(unit.at));
  const route = best(gaining, ({ to }) => (shelterAt(state, unit, to) === "cover" ? coverDetour : 0) - remaining(to));
  if (route) follow(table, unit, route);
  const target = pickTarget(table, unit);
  if (target) shootIfAble(table, unit, target);
}

function goesIntoMelee(table: GameTable, unit: Unit, remaining: (at: Square) => number): boolean {
  const { state } = table;
  const target = pickTarget(table, unit);
  if (!target || !prefersMelee(state, unit, target)) return false;
  if (!whyNotMelee(state, unit, target)) {
    resolveMelee(table, unit, target, "melee");
    return true;
  }
  const onward = routesOf(state, unit).filter(({ to }) => remaining(to) <= remaining(unit.at));
  const route = routeToCharge(state, unit, onward, target);
  if (route) follow(table, unit, route, target);
  return route !== undefined;
}
