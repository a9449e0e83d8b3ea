import { isTouching } from "../../../board/square.js";
import { routeToCharge, whyNotShoot } from "../attack/targets.js";
import { routeCloser, routeIntoCover } from "../movement/best-routes.js";
import { movesLeft, type Route, routesOf } from "../movement/routes.js";
import { coverOf } from "../movement/terrain.js";
import type { GameTable, Unit } from "../state.js";
import { attackIfAble, follow, pickTarget, prefersMelee, shootIfAble } from "./attacking.js";

/** One way to use an action. Returns whether it could be done. */
type Attempt = () => boolean;

/** An enemy's turn by the author's behaviour rules (ME-COOP-5 to ME-COOP-9). */
export function hunt(table: GameTable, unit: Unit): void {
  const { units } = table.state;
  const canAct = (): boolean => unit.actionsLeft > 0 && units.includes(unit);
  const target = canAct() ? pickTarget(table, unit) : undefined;
  if (!target) return;
  for (const choices of planAgainst(table, unit, target)) {
    if (canAct() && units.includes(target)) choices.some((attempt) => attempt());
  }
  if (!units.includes(target)) hunt(table, unit);
}

/** The first case of ME-COOP-9 that fits. Each step lists what it would do, in order of preference. */
function planAgainst(table: GameTable, unit: Unit, target: Unit): Attempt[][] {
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
  const attack: Attempt = () => spend(attackIfAble(table, unit, target));
  const fire: Attempt = () => spend(shootIfAble(table, unit, target));
  const takeCover: Attempt = () => go(routeIntoCover(state, unit, routesOf(state, unit, oneMove())));
  const closeIn: Attempt = () => go(routeCloser(state, unit, [target.at], oneMove()));

  if (isTouching(unit.at, target.at)) return [[attack], [takeCover, attack]];
  const charge = prefersMelee(state, unit, target) && routeToCharge(state, unit, routesOf(state, unit), target);
  if (charge) return [[() => go(charge, target)], [takeCover, attack]];
  const isClearShot = !whyNotShoot(state, unit, target) && !coverOf(state, target, unit);
  const first = isClearShot ? [fire] : [closeIn, fire];
  return [first, [fire, closeIn]];
}
