import { memoised, memoisedForLatest } from "../../../basics/memo.js";
import { ROUNDING } from "../../../board/paths.js";
import { distance, isTouching } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { placedAt } from "../../../skirmish/units.js";
import { count } from "../../../text/words.js";
import { canFight } from "../attack/pools.js";
import { likelyMelee, routeToCharge, type Target, whyNotMelee } from "../attack/targets.js";
import { resolveMelee } from "../combat/attacks.js";
import { routesAndRunsOf } from "../movement/jet-runs.js";
import { moveLength, movesLeft, type Route } from "../movement/routes.js";
import type { SeatView, Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { enemiesOf } from "../unit.js";
import { attackField, defineAttack, describeAttack, whyNotWork } from "./acting.js";
import { completeMove, hasJustMoved } from "./move.js";

/** The enemies that the unit could attack in melee without moving. */
export function enemiesInContact(view: SeatView, unit: Unit): Unit[] {
  return enemiesOf(view, unit.seat).filter((enemy) => isTouching(unit.at, enemy.at) && !whyNotMelee(view, unit, enemy));
}

/** How a unit would get to a target that is not next to it. */
type Charges = (target: Target) => Route | undefined;

function chargeRoutes(view: SeatView, unit: Unit): Charges {
  const reach = movesLeft(view, unit) * moveLength(unit) + Math.SQRT2 + ROUNDING;
  let routes: Route[] | undefined;
  return (target) => {
    if (isTouching(unit.at, target.at) || areFriends(view, unit.seat, target.seat)) return undefined;
    if (distance(unit.at, target.at) > reach) return undefined;
    routes ??= routesAndRunsOf(view, unit);
    return routeToCharge(view, unit, routes, target);
  };
}

/** A form asks for a unit's charges many times, and they take a search. */
const chargesIn = memoisedForLatest((view: SeatView) => memoised((unit: Unit) => chargeRoutes(view, unit)));

function opponentField(view: SeatView, unit: Unit): Field<Target> {
  const routeTo = chargesIn(view)(unit);
  return attackField(view, unit, {
    prompt: `${unit.tag} fights what?`,
    none: () => `${unit.tag} has nobody to fight.`,
    whyNot: (target) => (routeTo(target) ? undefined : whyNotMelee(view, unit, target)),
    describe(target) {
      const route = routeTo(target);
      const cost = route ? `charge, ${count(route.moves.length, "action")}` : hasJustMoved(view, unit) && "free charge";
      return describeAttack(target, likelyMelee(view, placedAt(unit, route?.to ?? unit.at), target), cost);
    },
  });
}

/** ME-ACT-3, ME-ACT-4. Choosing a target that is not next to the unit makes a Move that ends in a charge. */
export const melee = defineAttack("melee", {
  id: "melee",
  label: "Melee",
  verb: "melee",
  summary: "1 action, or free as a Move ends",
  prompt: "Who attacks?",
  none: "None of your units can reach an enemy to fight now.",
  whyNot(view, unit) {
    if (!canFight(unit)) return () => `${unit.tag} has Melee 0, so it can't start a melee.`;
    return hasJustMoved(view, unit) ? undefined : whyNotWork(unit);
  },
  leadsTo: opponentField,
  *fill(view, unit, target) {
    const route = chargesIn(view)(unit)(target);
    return route ? yield* completeMove(view, unit, route, { charge: target.tag }) : {};
  },
  perform(table, unit, target) {
    const isCharge = hasJustMoved(table.state, unit);
    table.state.turn.arrival = undefined;
    if (!isCharge) unit.actionsLeft--;
    resolveMelee(table, unit, target, isCharge ? "charge" : "melee");
  },
});
