import { best } from "../../../basics/lists.js";
import type { Square } from "../../../board/square.js";
import type { CandidateMove, Outlook } from "../../../core/tactics.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { type Route, routesOf } from "../movement/routes.js";
import type { SeatView, Unit } from "../state.js";
import { waitingUnits } from "../unit.js";
import { type AttackOption, attackOptionsOf, followUp } from "./attacks.js";
import type { MapCache } from "./map-cache.js";
import { matchupOf } from "./matchups.js";
import { moveCandidates, shotsFrom } from "./moves.js";
import { placeWorthOf } from "./places.js";
import { type Situation, situationOf } from "./situation.js";
import { supportCandidates } from "./support.js";
import { type Blow, dangerTo } from "./threats.js";

/** Double Moves are slow to list, so they are weighed only for a unit with no attack that gains this much. */
const GOOD_ATTACK = 0.3;

/** Each candidate is worth what it and the unit's next action would gain over doing nothing. */
function unitCandidates(situation: Situation, unit: Unit, outlook: Outlook): CandidateMove[] {
  const { view } = situation;
  const matchups = enemiesOf(view, unit.seat).map((enemy) => matchupOf(situation, unit, enemy));
  const attacks = attackOptionsOf(situation, unit, matchups);
  const hasTwo = unit.actionsLeft > 1;
  const placeWorth = placeWorthOf(situation, unit, matchups);
  const danger = dangerTo(situation, unit, outlook);
  const here = placeWorth(unit.at) - danger(unit.at);
  const gainAt = (at: Square, blow?: Blow): number => placeWorth(at) - danger(at, blow) - here;
  const shotFrom = shotsFrom(situation, unit, matchups);
  const routes = unit.knockouts.length > 0 ? [] : routesOf(view, unit, 1);
  const refuge = outlook === "wary" && hasTwo ? best(routes, ({ to }) => gainAt(to)) : undefined;

  function attackCandidate(attack: AttackOption): CandidateMove {
    const { form, values, gain, charge, harm } = attack;
    const stay = charge ? harm * gainAt(charge.to, { ...attack, harm: 1 }) : gainAt(unit.at, attack);
    const pressOn = stay + (hasTwo ? followUp(attack, attacks) : 0);
    const fallBack = refuge && !charge ? gainAt(refuge.to, attack) : pressOn;
    return { form, values, worth: gain + Math.max(pressOn, fallBack) };
  }

  function gainOfRoute(route: Route): number {
    const shot = route.actions < unit.actionsLeft ? shotFrom(route) : undefined;
    return gainAt(route.to, shot) + (shot?.gain ?? 0);
  }

  const bestGain = hasTwo ? Math.max(0, ...attacks.map(({ gain }) => gain)) : 0;
  const hasGoodShot = (route: Route): boolean => (shotFrom(route)?.gain ?? 0) >= GOOD_ATTACK;
  const isOutOfTheFight = routes.length > 0 && hasTwo && bestGain < GOOD_ATTACK && !routes.some(hasGoodShot);
  const moves = moveCandidates(unit, isOutOfTheFight ? routesOf(view, unit) : routes, gainOfRoute);
  const support = supportCandidates(situation, unit, outlook).map((candidate) => ({
    ...candidate,
    worth: candidate.worth + bestGain,
  }));
  return [...attacks.map(attackCandidate), ...moves, ...support];
}

export function candidatesOf(mapCache: MapCache, view: SeatView, outlook: Outlook): CandidateMove[] {
  const situation = situationOf(mapCache, view);
  const { active } = view.turn;
  const units = waitingUnits(view, view.own.seat).filter(({ tag }) => active === undefined || tag === active);
  // Before any unit has acted, ending names the one that does nothing (MA-T10).
  const endings = active === undefined ? units.map(({ tag }) => [tag]) : [[]];
  return [
    ...units.flatMap((unit) => unitCandidates(situation, unit, outlook)),
    ...endings.map((values) => ({ form: "end", values, worth: 0 })),
  ];
}
