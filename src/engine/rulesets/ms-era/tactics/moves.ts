import { best } from "../../../basics/lists.js";
import { formatSquare, isTouching, type Square } from "../../../board/square.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { flippableFrom } from "../actions/flip.js";
import { routeToCharge } from "../attack/targets.js";
import { type Route, routesOf } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { type Matchup, meleeWorth } from "./matchups.js";
import { placeWorthOf, SECOND_ATTACK } from "./places.js";
import type { Situation } from "./situation.js";
import { blipWorth } from "./worth.js";

/** A Move must gain this much, or a unit would shuffle about for nothing. */
const EFFORT = 0.02;
/** The share of a blip's worth that comes from turning it over. The rest takes an action. */
const FLIPPING = 0.2;
/** A mission may not end until every blip is face up, whatever it is. */
const LEAST_FLIP = 0.05;

/** Moving, with all that the unit could then do with the rest of its turn. */
interface MoveCandidate extends CandidateMove {
  readonly actions: number;
  /** The move's worth if no action is left afterwards. */
  readonly arrival: number;
}

/** The best single action that a unit would have on that square. */
function bestActionAt({ view }: Situation, matchups: readonly Matchup[], at: Square): number {
  let worth = 0;
  for (const { shot, melee, target } of matchups)
    worth = Math.max(worth, shot(at, target.at), isTouching(at, target.at) ? melee : 0);
  for (const blip of view.blips)
    if (blip.isFaceUp && isTouching(blip.at, at)) worth = Math.max(worth, blipWorth(view, blip));
  return worth;
}

export function moveCandidates(situation: Situation, unit: Unit): MoveCandidate[] {
  const { view, enemies } = situation;
  const routes = routesOf(view, unit);
  if (routes.length === 0) return [];
  const matchups = enemies.map((enemy) => situation.matchup(unit, enemy));
  const placeWorth = placeWorthOf(situation, unit, matchups);

  function moveCandidate(
    route: Route,
    form: string,
    values: string[],
    onArrival: number,
    afterwards: () => number,
  ): MoveCandidate {
    const actions = route.moves.length;
    const arrival = onArrival + placeWorth(route.to) - placeWorth(unit.at) - EFFORT * actions;
    return { form, values, actions, arrival, worth: arrival + (actions < unit.actionsLeft ? afterwards() : 0) };
  }

  const moves = routes.map((route) => {
    const values = [unit.tag, formatSquare(route.to)];
    const action = (): number => bestActionAt(situation, matchups, route.to);
    const blip = best(flippableFrom(view, route.to), (each) => blipWorth(view, each));
    if (!blip) return moveCandidate(route, "move", values, 0, action);
    const worth = blipWorth(view, blip);
    const flipping = Math.max(LEAST_FLIP, FLIPPING * worth);
    return moveCandidate(route, "move", [...values, `flip ${blip.number}`], flipping, () => Math.max(worth, action()));
  });

  const charges = matchups.flatMap(({ target, melee }) => {
    const route = melee > 0 && !isTouching(unit.at, target.at) && routeToCharge(view, unit, routes, target);
    if (!route) return [];
    const blow = meleeWorth(situation, { ...unit, at: route.to }, target);
    const action = (): number => SECOND_ATTACK * bestActionAt(situation, matchups, route.to);
    return [moveCandidate(route, "melee", [unit.tag, target.tag], blow, action)];
  });
  return [...moves, ...charges];
}
