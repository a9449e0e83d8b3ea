import { present, remove } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { ROUNDING } from "../../../board/paths.js";
import { distance, isTouching } from "../../../board/square.js";
import { choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { BY_TAG, fullName } from "../../../skirmish/pieces.js";
import { count, listOf } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { chanceToDestroy } from "../attack/odds.js";
import { barrageContest, canFight, funnelsContest } from "../attack/pools.js";
import {
  isUnit,
  likelyMelee,
  shotAt,
  type Target,
  whyNotMelee,
  whyNotSeen,
  whyNotShoot,
  whyNotTarget,
} from "../combat/targets.js";
import { missionOf } from "../missions/all.js";
import { routeToCharge } from "../movement/intents.js";
import { routesAndRunsOf } from "../movement/jet-runs.js";
import { moveLength, movesLeft, type Route } from "../movement/routes.js";
import { coverOf } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { areFriends } from "../teams.js";
import type { SeatView } from "../view.js";
import { attackField, describeAttack, unitField, whyNotAct, whyNotWork } from "./fields.js";
import { completeMove } from "./moving.js";

function* fillShoot(view: SeatView): Filling<Action> {
  const leadsTo = (unit: Unit): Field<Target> =>
    attackField(view, unit, {
      prompt: `${unit.tag} shoots what?`,
      none: `${unit.tag} has no shot.`,
      whyNot: (target) => whyNotShoot(view, unit, target),
      describe(target) {
        const contest = shotAt(view, unit, target);
        if (!isUnit(target)) return describeAttack(target, contest);
        const risksArsenal = unit.cards.includes("Arsenal") && chanceToDestroy(contest) > 0;
        return describeAttack(
          target,
          contest,
          coverOf(view, target, unit) ?? false,
          risksArsenal && "a kill spends Arsenal",
        );
      },
    });
  const none = "None of your units has a shot now.";
  const unit = yield* choose(unitField(view, { prompt: "Who shoots?", none, whyNot: whyNotAct, leadsTo }));
  const target = yield* choose(leadsTo(unit));
  return { type: "shoot", unit: unit.tag, target: target.tag };
}

export function shootForm(view: SeatView): Form<Action> {
  return {
    id: "shoot",
    label: "Shoot",
    verb: "attack",
    summary: "1 action",
    fill: () => fillShoot(view),
  };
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

function* fillMelee(view: SeatView, chargesOf: (unit: Unit) => Charges): Filling<Action> {
  const hasJustMoved = (unit: Unit): boolean => view.turn.arrival?.tag === unit.tag;
  function whyNot(unit: Unit): string | undefined {
    if (!canFight(unit)) return `${unit.tag} has Melee 0, so it can't start a melee.`;
    return hasJustMoved(unit) ? undefined : whyNotWork(unit);
  }
  function leadsTo(unit: Unit): Field<Target> {
    const routeTo = chargesOf(unit);
    return attackField(view, unit, {
      prompt: `${unit.tag} fights what?`,
      none: `${unit.tag} has nobody to fight.`,
      whyNot: (target) => (routeTo(target) ? undefined : whyNotMelee(view, unit, target)),
      describe(target) {
        const route = routeTo(target);
        const cost = route ? `charge, ${count(route.moves.length, "action")}` : hasJustMoved(unit) && "free charge";
        return describeAttack(target, likelyMelee(view, { ...unit, at: route?.to ?? unit.at }, target), cost);
      },
    });
  }
  const none = "None of your units can reach an enemy to fight now.";
  const unit = yield* choose(unitField(view, { prompt: "Who attacks?", none, whyNot, leadsTo }));
  const target = yield* choose(leadsTo(unit));
  const route = chargesOf(unit)(target);
  if (route) return yield* completeMove(view, unit, route, { charge: target.tag });
  return { type: "melee", unit: unit.tag, target: target.tag };
}

export function meleeForm(view: SeatView): Form<Action> {
  const chargesOf = memoised((unit: Unit) => chargeRoutes(view, unit));
  return {
    id: "melee",
    label: "Melee",
    verb: "melee",
    summary: "1 action, or free as a Move ends",
    fill: () => fillMelee(view, chargesOf),
  };
}

function* fillFunnels(view: SeatView): Filling<Action> {
  function whyNot(unit: Unit): string | undefined {
    if (!unit.cards.includes("Funnels")) return `${unit.tag} has no Funnels.`;
    if (view.turn.hasFiredFunnels) return "Funnels fire only once a turn.";
    return unit.aboard === undefined ? undefined : whyNotAct(unit);
  }
  const leadsTo = (unit: Unit): Field<Target> =>
    attackField(view, unit, {
      prompt: "Funnels shoot what?",
      none: "There is nothing to shoot at.",
      whyNot: (target) => whyNotTarget(view, unit, target, "shot"),
      describe: (target) => describeAttack(target, funnelsContest(unit, target), "free"),
    });
  const none = "You have no Funnels left to fire this turn.";
  const unit = yield* choose(unitField(view, { prompt: "Whose Funnels?", none, whyNot, leadsTo }));
  const target = yield* choose(leadsTo(unit));
  return { type: "funnels", unit: unit.tag, target: target.tag };
}

export function funnelsForm(view: SeatView): Form<Action> {
  return {
    id: "funnels",
    label: "Funnels",
    verb: "attack",
    summary: "Free once a turn: 2 dice at any enemy",
    fill: () => fillFunnels(view),
  };
}

/**
 * The target and every unit next to it, in the order that is best for the caller (ME-EQ-15). The caller comes first,
 * before its kills add Revenge dice against it. Enemies follow cheapest first, so that fewer are left to sacrifice
 * themselves for the dear ones, and friends dearest first, for the opposite reason.
 */
function caughtInBarrage(view: SeatView, caller: Unit, target: Target): Target[] {
  const beside = view.units.filter(
    (unit) =>
      unit !== target && isTouching(unit.at, target.at) && !missionOf(view).whyNotAttack?.(caller, unit, "barrage"),
  );
  const costOf = (each: Target): number => (isUnit(each) ? each.cost : 0);
  const cheapestFirst = [target, ...beside].filter((each) => each !== caller).sort((a, b) => costOf(a) - costOf(b));
  const isFriend = ({ seat }: Target): boolean => areFriends(view, caller.seat, seat);
  return [
    ...beside.filter((unit) => unit === caller),
    ...cheapestFirst.filter((each) => !isFriend(each)),
    ...cheapestFirst.filter(isFriend).reverse(),
  ];
}

function nextVictimField(waiting: readonly Target[], isFirst: boolean): Field<Target> {
  return {
    kind: "choice",
    prompt: `Who does the Barrage hit ${isFirst ? "first" : "next"}?`,
    ...BY_TAG,
    candidates: [...waiting],
    usual: waiting[0],
    describe: (unit) => ({ label: fullName(unit) }),
  };
}

function* fillBarrage(view: SeatView): Filling<Action> {
  const leadsTo = (unit: Unit): Field<Target> =>
    attackField(view, unit, {
      prompt: "Call it on whom?",
      none: "A Barrage needs an enemy in sight.",
      whyNot: (target) => whyNotTarget(view, unit, target, "barrage") ?? whyNotSeen(view, unit, target),
      describe(target) {
        const others = caughtInBarrage(view, unit, target).filter((each) => each !== target);
        const names = others.map(({ tag, seat }) => (areFriends(view, unit.seat, seat) ? `your ${tag}` : tag));
        return describeAttack(target, barrageContest(target), others.length > 0 && `also hits ${listOf(names)}`);
      },
    });
  const none = "No unit of yours with an action can see an enemy.";
  const unit = yield* choose(unitField(view, { prompt: "Who calls the Barrage?", none, whyNot: whyNotWork, leadsTo }));
  const target = yield* choose(leadsTo(unit));
  const waiting = caughtInBarrage(view, unit, target);
  const victims: string[] = [];
  while (waiting.length > 1) {
    const next = yield* choose(nextVictimField(waiting, victims.length === 0));
    remove(waiting, next);
    victims.push(next.tag);
  }
  return { type: "barrage", unit: unit.tag, victims: [...victims, present(waiting[0], "a last victim").tag] };
}

export function barrageForm(view: SeatView): Form<Action> {
  return {
    id: "barrage",
    label: "Barrage",
    verb: "use",
    summary: "Hand card, 1 action: 5 dice at an enemy and all next to it",
    fill: () => fillBarrage(view),
  };
}
