import { isTouching } from "../../../board/square.js";
import { choose, type Field, type Form } from "../../../form.js";
import { present, remove } from "../../../lists.js";
import { count, listOf } from "../../../words.js";
import type { Action } from "../actions.js";
import { barrageContest, canFight, funnelsContest } from "../combat/contests.js";
import {
  allTargets,
  isUnit,
  likelyMelee,
  shotAt,
  type Target,
  targetsFor,
  whyNotHostile,
  whyNotMelee,
  whyNotSeen,
  whyNotShoot,
} from "../combat/targets.js";
import { routeToCharge } from "../movement/intents.js";
import { legsOf, type Route, routesOf } from "../movement/routes.js";
import { coverOf } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { enemiesOf, fullName } from "../unit.js";
import type { PlayerView } from "../view.js";
import {
  BY_TAG,
  describeAttack,
  targetField,
  unitField,
  whyNoneNear,
  whyNoneOf,
  whyNotAct,
  whyNotWork,
} from "./fields.js";

export function whyNotFire(view: PlayerView, unit: Unit): string | undefined {
  const noTarget = `${unit.tag} has no shot.`;
  return (
    whyNotAct(unit) ??
    whyNoneNear(unit, targetsFor(view, unit.seat), (target) => whyNotShoot(view, unit, target), noTarget)
  );
}

export function shootForm(view: PlayerView): Form<Action> {
  return {
    id: "shoot",
    label: "Shoot",
    verb: "attack",
    summary: "1 action",
    *fill() {
      const none = "None of your units has a shot now.";
      const unit = yield* choose(unitField(view, "Who shoots?", none, (each) => whyNotFire(view, each)));
      const target = yield* choose(
        targetField(
          view,
          `${unit.tag} shoots what?`,
          (each) => whyNotShoot(view, unit, each),
          (each) =>
            describeAttack(each, shotAt(view, unit, each), isUnit(each) && (coverOf(view, each, unit) ?? false)),
        ),
      );
      return { type: "shoot", unit: unit.tag, target: target.tag };
    },
  };
}

/** A target that is not next to the unit is charged, if the unit can get there. */
function meleeOptions(
  view: PlayerView,
  unit: Unit,
): { routeTo(target: Target): Route | undefined; whyNot(target: Target): string | undefined } {
  let routes: Route[] | undefined;
  function routeTo(target: Target): Route | undefined {
    if (isTouching(unit.at, target.at) || target.seat === unit.seat) return undefined;
    routes ??= routesOf(view, unit);
    return routeToCharge(view, unit, routes, target);
  }
  return { routeTo, whyNot: (target) => (routeTo(target) ? undefined : whyNotMelee(view, unit, target)) };
}

export function meleeForm(view: PlayerView): Form<Action> {
  const hasJustMoved = (unit: Unit): boolean => view.turn.arrival?.tag === unit.tag;
  const whyNotFight = (unit: Unit): string | undefined => {
    if (!canFight(unit)) return `${unit.tag} has Melee 0, so it can't start a melee.`;
    const refusal = hasJustMoved(unit) ? undefined : whyNotWork(unit);
    return (
      refusal ??
      whyNoneNear(
        unit,
        targetsFor(view, unit.seat),
        meleeOptions(view, unit).whyNot,
        `${unit.tag} has nobody to fight.`,
      )
    );
  };
  return {
    id: "melee",
    label: "Melee",
    verb: "melee",
    summary: "1 action, or free as a Move ends",
    *fill() {
      const unit = yield* choose(
        unitField(view, "Who attacks?", "None of your units can reach an enemy to fight now.", whyNotFight),
      );
      const { routeTo, whyNot } = meleeOptions(view, unit);
      const target = yield* choose(
        targetField(view, `${unit.tag} fights what?`, whyNot, (each) => {
          const route = routeTo(each);
          const cost = route ? `charge, ${count(route.moves.length, "action")}` : hasJustMoved(unit) && "free charge";
          return describeAttack(each, likelyMelee(view, { ...unit, at: route?.to ?? unit.at }, each), cost);
        }),
      );
      const route = routeTo(target);
      if (route) return { type: "move", unit: unit.tag, legs: legsOf(route), charge: target.tag };
      return { type: "melee", unit: unit.tag, target: target.tag };
    },
  };
}

export function funnelsForm(view: PlayerView): Form<Action> {
  const whyNot = (unit: Unit): string | undefined => {
    if (!unit.cards.includes("Funnels")) return `${unit.tag} has no Funnels.`;
    if (view.turn.hasFiredFunnels) return "Funnels fire only once a turn.";
    if (unit.aboard !== undefined) return whyNotAct(unit);
    return whyNoneOf(allTargets(view), (target) => whyNotHostile(unit.seat, target), "There is nothing to shoot at.");
  };
  return {
    id: "funnels",
    label: "Funnels",
    verb: "attack",
    summary: "Free once a turn: 2 dice at any enemy",
    *fill() {
      const unit = yield* choose(
        unitField(view, "Whose Funnels?", "You have no Funnels left to fire this turn.", whyNot),
      );
      const describe = (target: Target) => describeAttack(target, funnelsContest(unit, target), "free");
      const target = yield* choose(
        targetField(view, "Funnels shoot what?", (each) => whyNotHostile(unit.seat, each), describe),
      );
      return { type: "funnels", unit: unit.tag, target: target.tag };
    },
  };
}

/** The target and every unit next to it, enemies first and the caller last. */
function caughtInBarrage(view: PlayerView, caller: Unit, target: Target): Unit[] {
  const rank = (unit: Unit): number =>
    [unit !== target, unit.seat === caller.seat, unit === caller].filter(Boolean).length;
  return view.units.filter(({ at }) => isTouching(at, target.at)).sort((a, b) => rank(a) - rank(b));
}

function nextVictimField(waiting: readonly Unit[], isFirst: boolean): Field<Unit> {
  return {
    kind: "choice",
    prompt: `Who does the Barrage hit ${isFirst ? "first" : "next"}?`,
    ...BY_TAG,
    candidates: [...waiting],
    usual: waiting[0],
    describe: (unit) => ({ label: fullName(unit) }),
  };
}

export function barrageForm(view: PlayerView): Form<Action> {
  const whyNotTarget = (unit: Unit, target: Target): string | undefined =>
    isUnit(target)
      ? (whyNotHostile(unit.seat, target) ?? whyNotSeen(view, unit, target))
      : "A Barrage needs an enemy unit as its target.";
  const whyNot = (unit: Unit): string | undefined =>
    whyNotWork(unit) ??
    whyNoneNear(
      unit,
      enemiesOf(view, unit.seat),
      (target) => whyNotTarget(unit, target),
      "A Barrage needs an enemy in sight.",
    );
  return {
    id: "barrage",
    label: "Barrage",
    verb: "use",
    summary: "Hand card, 1 action: 5 dice at an enemy and all next to it",
    *fill() {
      const unit = yield* choose(
        unitField(view, "Who calls the Barrage?", "No unit of yours with an action can see an enemy.", whyNot),
      );
      const describe = (target: Target) => {
        const others = caughtInBarrage(view, unit, target).filter((each) => each !== target);
        const names = others.map(({ tag, seat }) => (seat === unit.seat ? `your ${tag}` : tag));
        return describeAttack(target, barrageContest(target), others.length > 0 && `also hits ${listOf(names)}`);
      };
      const target = yield* choose(targetField(view, "Call it on whom?", (each) => whyNotTarget(unit, each), describe));
      const waiting = caughtInBarrage(view, unit, target);
      const victims: string[] = [];
      while (waiting.length > 1) {
        const next = yield* choose(nextVictimField(waiting, victims.length === 0));
        remove(waiting, next);
        victims.push(next.tag);
      }
      return { type: "barrage", unit: unit.tag, victims: [...victims, present(waiting[0], "a last victim").tag] };
    },
  };
}
