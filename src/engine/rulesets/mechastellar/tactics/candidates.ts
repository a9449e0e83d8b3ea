import { best } from "../../../basics/lists.js";
import { distance } from "../../../board/square.js";
import { type CandidateMove, END_TURN } from "../../../core/tactics.js";
import { enemiesOf, unitsOf } from "../../../skirmish/units.js";
import type { SeatView, Unit } from "../state.js";
import { type Actor, actorOf, whyNotAct } from "../unit.js";
import { type Plan, plansFor } from "./moves.js";
import { placeWorthOf } from "./places.js";
import type { Situation } from "./situation.js";
import { MANOEUVRES, optionsFor, wouldChallenge } from "./support.js";

/** Only the units nearest the enemy are considered for the next activation, so that a large army takes no longer. */
const MOST_ACTORS = 3;
/** A candidate that looks this much worse than the best is not worth searching. */
const HOPELESS = 0.2;

function actorsOf(view: SeatView): Actor[] {
  const { seat } = view.own;
  const gap = (unit: Unit): number => Math.min(...enemiesOf(view, seat).map(({ at }) => distance(unit.at, at)));
  const free = unitsOf(view, seat).filter((unit) => !whyNotAct(view, unit));
  const nearest = free.sort((a, b) => gap(a) - gap(b)).slice(0, MOST_ACTORS);
  return nearest.map((unit) => actorOf(view, unit));
}

/** Each candidate is worth what it gains over standing still, so that different units' plans can be compared. */
function unitCandidates(situation: Situation, actor: Actor): CandidateMove[] {
  const { view } = situation;
  const placeWorth = placeWorthOf(situation, actor);
  const manoeuvres = optionsFor(view, actor, MANOEUVRES).flatMap(({ form, values, after, price }): Plan[] => {
    const plan = best(plansFor(situation, after, placeWorthOf(situation, after)), ({ worth }) => worth);
    return plan ? [{ form, values, target: plan.target, worth: plan.worth - price }] : [];
  });
  return [...plansFor(situation, actor, placeWorth), ...manoeuvres].map(({ form, values, target, worth }) => {
    const gain = worth - placeWorth(actor.at);
    return target && wouldChallenge(view, actor, target)
      ? { form: "challenge", values: [actor.tag, target.tag], worth: gain }
      : { form, values, worth: gain };
  });
}

export function candidatesOf(situation: Situation): CandidateMove[] {
  const candidates = actorsOf(situation.view).flatMap((actor) => unitCandidates(situation, actor));
  const [favourite] = candidates.sort((a, b) => b.worth - a.worth);
  // A unit that was destroyed in its own turn still has that turn to end.
  if (!favourite) return [END_TURN];
  const keys = candidates.map(({ form, values }) => `${form} ${values}`);
  return candidates.filter(
    ({ form, values, worth }, index) =>
      worth > favourite.worth - HOPELESS && keys.indexOf(`${form} ${values}`) === index,
  );
}
