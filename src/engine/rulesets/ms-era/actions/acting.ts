import type { Reason } from "../../../basics/refusal.js";
import { groundAt } from "../../../board/map.js";
import type { Square } from "../../../board/square.js";
import type { Description, Field } from "../../../forms/form.js";
import { actionDefiner } from "../../../skirmish/actions/definition.js";
import {
  ownUnitField,
  squareField,
  type TargetFieldRules,
  targetField,
  type UnitFieldRules,
} from "../../../skirmish/actions/fields.js";
import { targetedActionDefiner } from "../../../skirmish/actions/targeted-action.js";
import { formlessActionDefiner, unitActionDefiner } from "../../../skirmish/actions/unit-action.js";
import { chanceOf } from "../../../skirmish/attacks/chance.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { unitTagged } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { count, dotted, percent } from "../../../text/words.js";
import { spreadOf } from "../attack/odds.js";
import type { Contest } from "../attack/pools.js";
import { allTargets, isUnit, type Target, targetTagged } from "../attack/targets.js";
import type { Design } from "../data/design.js";
import { isSheltered, whyNotStand } from "../movement/terrain.js";
import type { Position, SeatView, State, Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { healthOf, placeOf } from "../unit.js";

/** What every action of a unit shares: who may act, and how units and squares are offered. */

export function whyNotAct(unit: Unit): Reason | undefined {
  if (unit.aboard !== undefined)
    return () => `${unit.tag} is aboard ${unit.aboard}, and can't act until it is unloaded.`;
  return unit.actionsLeft > 0 ? undefined : () => `${unit.tag} has no actions left this turn.`;
}

/** For everything but shooting (ME-CARD-11). */
export function whyNotWork(unit: Unit): Reason | undefined {
  return unit.body === "turret" ? "A Turret can only shoot." : whyNotAct(unit);
}

/** One of the player's own units. */
export function unitField(view: SeatView, rules: UnitFieldRules<Unit>): Field<Unit> {
  const units = view.passengers.length > 0 ? [...view.units, ...view.passengers] : view.units;
  return ownUnitField(units, view.own.seat, rules, (unit) => ({
    note: dotted(
      unit.prize,
      placeOf(unit),
      view.turn.number > 0 && count(unit.actionsLeft, "action"),
      unit.damage > 0 && healthOf(unit),
    ),
    merit: unit.actionsLeft,
  }));
}

export const defineAction = actionDefiner<State, SeatView>();
export const defineUnitAction = unitActionDefiner<State, SeatView>(unitField);
export const defineTargetedAction = targetedActionDefiner<State, SeatView>(unitField, unitTagged);
/** As `defineTargetedAction`, but the target can also be Resources. */
export const defineAttack = targetedActionDefiner<State, SeatView, Unit, Target>(unitField, targetTagged);
export const defineFormlessAction = formlessActionDefiner<State>();

/** Anything on the board that the unit might attack, with its team's units last. */
export function attackField(view: SeatView, unit: Unit, rules: TargetFieldRules<Target>): Field<Target> {
  return targetField(allTargets(view), unit, rules, ({ seat }) => areFriends(view, unit.seat, seat));
}

/** The odds of an attack, as a menu shows them. */
export function describeAttack(target: Target, contest: Contest, ...remarks: readonly (string | false)[]): Description {
  // Nobody should mistake wrecking Resources for a good shot, so they come last and are not marked on the board.
  const onBoard = isUnit(target) ? { at: target.at } : { merit: -1 };
  const spread = spreadOf(contest);
  const chance = chanceOf(spread, (net) => net > 0);
  const counter = chanceOf(spread, (net) => net < 0);
  return {
    label: fullName(target),
    note: dotted(
      `${percent(chance)} to hit`,
      isUnit(target) ? target.prize : "pays nothing",
      counter > 0 && `${percent(counter)} to be hit back`,
      ...remarks,
      `${count(poolSize(contest.attack), "die", "dice")} against ${poolSize(contest.defence)}`,
    ),
    merit: chance - counter,
    chance,
    ...onBoard,
  };
}

/** A square to put a unit on. `elsewhere` explains any square that is not a candidate. */
export function standingField(
  position: Position,
  unit: Design,
  prompt: string,
  squares: readonly Square[],
  elsewhere: string,
): Field<Square> {
  const { map } = position.scenario;
  return squareField(map, squares, {
    prompt,
    elsewhere,
    whyNot: (at) => whyNotStand(position, unit, at),
    note: (at) => (isSheltered(position, at) ? groundAt(map, at) : undefined),
  });
}
