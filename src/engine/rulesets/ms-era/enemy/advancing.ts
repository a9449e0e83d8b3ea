import { best } from "../../../basics/lists.js";
import type { Square } from "../../../board/square.js";
import { distanceTo } from "../../../board/walking.js";
import { melee } from "../combat/attacks.js";
import { whyNotMelee } from "../combat/targets.js";
import type { BattleTable } from "../events.js";
import { routeToCharge, shelterAt } from "../movement/intents.js";
import { canLeaveBoard, routesOf, walkerOf } from "../movement/routes.js";
import { follow, withdraw } from "../play/moving.js";
import type { Unit } from "../state.js";
import { pickTarget, prefersMelee, shootIfAble } from "./attacking.js";
import { enemyTermsOf } from "./recruiting.js";

/** An enemy's turn on its way to an exit (ME-HOLD-4, ME-HOLD-6, ME-HOLD-9). */
export function advance(table: BattleTable, unit: Unit, exit: readonly Square[]): void {
  const { state } = table;
  const remaining = distanceTo(walkerOf(state, unit), exit);
  if (goesIntoMelee(table, unit, remaining)) return;
  if (canLeaveBoard(state, unit, exit, 1)) {
    withdraw(table, unit);
    return;
  }
  const { coverDetour } = enemyTermsOf(state.scenario);
  const gaining = routesOf(state, unit, 1).filter(({ to }) => remaining(to) < remaining(unit.at));
  const route = best(gaining, ({ to }) => (shelterAt(state, unit, to) === "cover" ? coverDetour : 0) - remaining(to));
  if (route) follow(table, unit, route);
  const target = pickTarget(table, unit);
  if (target) shootIfAble(table, unit, target);
}

function goesIntoMelee(table: BattleTable, unit: Unit, remaining: (at: Square) => number): boolean {
  const { state } = table;
  const target = pickTarget(table, unit);
  if (!target || !prefersMelee(state, unit, target)) return false;
  if (!whyNotMelee(state, unit, target)) {
    melee(table, unit, target, "melee");
    return true;
  }
  const onward = routesOf(state, unit).filter(({ to }) => remaining(to) <= remaining(unit.at));
  const route = routeToCharge(state, unit, onward, target);
  if (route) follow(table, unit, route, target);
  return route !== undefined;
}
