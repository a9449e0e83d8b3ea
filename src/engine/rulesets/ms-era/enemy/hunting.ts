import { isTouching } from "../../../board/square.js";
import { whyNotShoot } from "../combat/targets.js";
import type { BattleTable } from "../events.js";
import { routeCloser, routeIntoCover, routeToCharge } from "../movement/intents.js";
import { movesLeft, type Route, routesOf } from "../movement/routes.js";
import { coverOf } from "../movement/terrain.js";
import { follow } from "../play/moving.js";
import type { Unit } from "../state.js";
import { attackIfAble, pickTarget, prefersMelee, shootIfAble } from "./attacking.js";

/** One use of an action. Says whether it could be done. */
type Deed = () => boolean;

/** An enemy's turn by the author's behaviour rules (ME-COOP-5 to ME-COOP-9). */
export function hunt(table: BattleTable, unit: Unit): void {
  const { units } = table.state;
  const canAct = (): boolean => unit.actionsLeft > 0 && units.includes(unit);
  const target = canAct() ? pickTarget(table, unit) : undefined;
  if (!target) return;
  for (const choices of planAgainst(table, unit, target)) {
    if (canAct() && units.includes(target)) choices.some((deed) => deed());
  }
  if (!units.includes(target)) hunt(table, unit);
}

/** The first case of ME-COOP-9 that fits. Each step lists what it would do, in order of preference. */
function planAgainst(table: BattleTable, unit: Unit, target: Unit): Deed[][] {
  const { state } = table;
  const oneMove = (): number => Math.min(1, movesLeft(state, unit));
  function spend(isDone: boolean): boolean {
    if (isDone) unit.actionsLeft--;
    return isDone;
  }
  function go(route: Route | undefined, charged?: Unit): boolean {
    if (route) follow(table, unit, route, charged);
    return route !== undefined;
  }
  const attack: Deed = () => spend(attackIfAble(table, unit, target));
  const fire: Deed = () => spend(shootIfAble(table, unit, target));
  const takeCover: Deed = () => go(routeIntoCover(state, unit, routesOf(state, unit, oneMove())));
  const closeIn: Deed = () => go(routeCloser(state, unit, [target.at], oneMove()));

  if (isTouching(unit.at, target.at)) return [[attack], [takeCover, attack]];
  const charge = prefersMelee(state, unit, target) && routeToCharge(state, unit, routesOf(state, unit), target);
  if (charge) return [[() => go(charge, target)], [takeCover, attack]];
  const isClearShot = !whyNotShoot(state, unit, target) && !coverOf(state, target, unit);
  const first = isClearShot ? [fire] : [closeIn, fire];
  return [first, [fire, closeIn]];
}
