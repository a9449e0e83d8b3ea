import { z } from "zod";
import type { Reason } from "../../../basics/refusal.js";
import { distance, neighbours, squareSchema } from "../../../board/square.js";
import type { Filling } from "../../../forms/form.js";
import type { BattleAction } from "../../../skirmish/battle.js";
import { allTargets, whyNotMelee } from "../attack/targets.js";
import { blipNumbered } from "../blips.js";
import { resolveMelee } from "../combat/attacks.js";
import { has } from "../data/design.js";
import { runAlong } from "../movement/jet-runs.js";
import { legsOf, movesLeft, type Route, routesOf, stepsOf, whyNotMove } from "../movement/routes.js";
import { isFreeFor, isWading } from "../movement/terrain.js";
import { travel } from "../movement/travel.js";
import type { SeatView, State, Unit } from "../state.js";
import { defineUnitAction, whyNotAct } from "./acting.js";
import { destinationsOf } from "./destinations.js";
import { chooseFlip, flipBlip, flipped, type Purpose } from "./flip.js";
import { actInPassing, chooseFlyBy, flyBySchema } from "./fly-by.js";

/** Whether the unit's Move was the last thing to happen, so that it can still charge for free (ME-ACT-4). */
export function hasJustMoved({ turn }: Pick<State, "turn">, unit: Unit): boolean {
  return turn.arrival?.tag === unit.tag;
}

function whyNotGo(view: SeatView, unit: Unit): Reason | undefined {
  const refusal = whyNotAct(unit) ?? whyNotMove(unit);
  if (refusal) return refusal;
  const step = stepsOf(view, unit);
  // One plain step settles nearly every case without a search.
  const canStep = neighbours(view.scenario.map, unit.at).some(
    (at) => distance(at, unit.at) === 1 && step(unit.at, at) !== "blocked" && isFreeFor(view, unit, at),
  );
  return canStep || routesOf(view, unit, 1).length > 0 ? undefined : () => `${unit.tag} is boxed in.`;
}

/** Asks for what the route gives for free: a flip as it ends, and a Jet's shot or scan on the way. */
export function* completeMove(view: SeatView, unit: Unit, route: Route, purpose: Purpose): Filling<BattleAction> {
  const flip = yield* chooseFlip(view, route.to, purpose);
  const run = runAlong(view, unit, route, hasJustMoved(view, unit));
  const flyBy = run && (yield* chooseFlyBy(view, unit, run));
  const legs = run && flyBy ? run.legs : legsOf(route);
  return move.of({ unit: unit.tag, legs, flyBy, flip, charge: purpose.charge });
}

/** ME-ACT-1, ME-MOVE-4. */
export const move = defineUnitAction("move", {
  id: "move",
  label: "Move",
  verb: "move",
  summary: "1 action for each stick",
  prompt: "Move which unit?",
  none: "None of your units can move now.",
  whyNot: whyNotGo,
  next: destinationsOf,
  // `flip` is the number of a blip, and `charge` the tag of a target.
  fields: {
    legs: z.array(z.array(squareSchema)),
    flyBy: flyBySchema.optional(),
    flip: z.int().optional(),
    charge: z.string().optional(),
  },
  fill: (view, unit, { intent, goal, route }) =>
    completeMove(view, unit, route(), intent === "charge" ? { charge: goal } : { goal }),
  // ME-CUST-15.
  caution(view, unit, { legs, flip, charge }) {
    const couldFlyOn = has(unit, "Jet") && !charge && flip === undefined && movesLeft(view, unit) !== legs.length;
    if (!couldFlyOn || !isWading(view, unit, legs.flat().at(-1) ?? unit.at)) return undefined;
    return `Stopping in water ends ${unit.tag}'s movement. To fly on over it, name the far square in one move.`;
  },
  perform(table, unit, { legs, flyBy, flip, charge }) {
    const { state } = table;
    travel(table, unit, legs);
    if (flyBy) actInPassing(table, unit, flyBy);
    if (flip !== undefined) flipBlip(table, unit, blipNumbered(state, flip));
    if (!state.units.includes(unit)) return;
    const target = allTargets(state).find(({ tag }) => tag === charge);
    if (target && !whyNotMelee(state, unit, target)) resolveMelee(table, unit, target, "charge");
    else state.turn.arrival = { tag: unit.tag, hasChangedForm: false };
  },
  events: [flipped],
});
