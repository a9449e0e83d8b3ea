import { best } from "../../../basics/lists.js";
import { type Arrival, explore, ROUNDING } from "../../../board/paths.js";
import { distance, formatSquare, type Square } from "../../../board/square.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { walkingRules, whyPinned } from "../movement/routes.js";
import type { SeatView, Unit } from "../state.js";
import type { Actor } from "../unit.js";
import { type Attack, bestBlow, chargesOf, volleyJudge } from "./attacks.js";
import type { PlaceWorth } from "./places.js";
import type { Situation } from "./situation.js";
import { boosted, MELEE_BOOSTS, SHOT_BOOSTS } from "./support.js";

/** What a move must gain to be worth making, and what each square adds, so that nobody shuffles or wanders. */
const MOVE_EFFORT = 0.02;
const SQUARE_EFFORT = 0.001;

/** The first action of a way to spend the rest of a unit's turn, with the worth of all of it. */
export interface Plan extends CandidateMove {
  readonly target?: Unit;
}

/** Where a turn could end, by stopping or by charging. */
interface Finish {
  readonly at: Square;
  readonly worth: number;
}

function hasJustMoved({ trails }: SeatView, { at, turn }: Actor): boolean {
  return at !== turn.from && trails.at(-1)?.kind === "move";
}

/** Returns the squares on which the unit could stop, with its own first. */
function stopsOf(view: SeatView, actor: Actor): Arrival[] {
  const { size, limit, step, whyNotStop } = walkingRules(view, actor, actor.turn.inchesLeft);
  const arrivals = explore(size, [actor.at], whyPinned(view, actor) ? 0 : limit, step);
  return [...arrivals.values()].filter(({ at }) => at === actor.at || !whyNotStop(at));
}

function effortOf({ length }: Arrival): number {
  return length === 0 ? 0 : MOVE_EFFORT + length * SQUARE_EFFORT;
}

function moveTo({ tag }: Actor, at: Square): Omit<CandidateMove, "worth"> {
  return { form: "move", values: [tag, formatSquare(at)] };
}

/** For each target, the best square to shoot it from, counting where the rest of the Move could then take the unit. */
function shootingPlans(
  situation: Situation,
  actor: Actor,
  stops: readonly Arrival[],
  finishes: readonly Finish[],
  placeWorth: PlaceWorth,
): Plan[] {
  const { view, mapCache } = situation;
  const { limit } = walkingRules(view, actor, actor.turn.inchesLeft);
  const volleyFrom = volleyJudge(situation, actor);
  const bestFirst = finishes.toSorted((a, b) => b.worth - a.worth);
  function worthAfter(stop: Arrival, shot: Attack): number {
    const left = limit - stop.length + ROUNDING;
    const staying = placeWorth(stop.at, shot);
    for (const { at, worth } of bestFirst) {
      if (worth - MOVE_EFFORT <= placeWorth(stop.at)) break;
      if (distance(at, stop.at) > left || mapCache.walk(at, stop.at) > left) continue;
      return Math.max(staying, worth - MOVE_EFFORT + (placeWorth(at, shot) - placeWorth(at)));
    }
    return staying;
  }
  const byTarget = new Map<Unit, { shot: Attack; rest: number }>();
  for (const stop of stops) {
    const shot = volleyFrom(stop.at);
    if (!shot) continue;
    const rest = worthAfter(stop, shot) - effortOf(stop);
    const known = byTarget.get(shot.target);
    if (!known || shot.worth + rest > known.shot.worth + known.rest) byTarget.set(shot.target, { shot, rest });
  }
  return [...byTarget.values()].map(({ shot, rest }) => {
    const whole = boosted(view, actor, shot, SHOT_BOOSTS, (after) => volleyJudge(situation, after)(shot.from));
    const first = shot.from === actor.at ? whole : moveTo(actor, shot.from);
    return { form: first.form, values: first.values, target: whole.target, worth: whole.worth + rest };
  });
}

function chargingPlans(situation: Situation, actor: Actor, placeWorth: PlaceWorth): Attack[] {
  return chargesOf(situation, actor).map((charge) => {
    const redo = (after: Actor): Attack | undefined =>
      bestBlow(situation, { ...after, at: charge.from }, charge.target);
    const whole = boosted(situation.view, actor, charge, MELEE_BOOSTS, redo);
    return { ...whole, worth: whole.worth + placeWorth(charge.from, whole) };
  });
}

/** A unit never moves twice running, so that its turn reads as one purpose. */
export function plansFor(situation: Situation, actor: Actor, placeWorth: PlaceWorth): Plan[] {
  const { view } = situation;
  const stops = stopsOf(view, actor);
  const next = hasJustMoved(view, actor) ? stops.slice(0, 1) : stops;
  const charges = chargingPlans(situation, actor, placeWorth);
  const finishes = [
    ...stops.map(({ at }) => ({ at, worth: placeWorth(at) })),
    ...charges.map(({ from, worth }) => ({ at: from, worth })),
  ];
  const stopWorth = (stop: Arrival): number => placeWorth(stop.at) - effortOf(stop);
  const stop = best(next, stopWorth);
  const quiet =
    stop && stop.at !== actor.at
      ? { ...moveTo(actor, stop.at), worth: stopWorth(stop) }
      : { form: "end", values: view.activation ? [] : [actor.tag], worth: placeWorth(actor.at) };
  return [...shootingPlans(situation, actor, next, finishes, placeWorth), ...charges, quiet];
}
