import { memoisedForLatest } from "../../../basics/memo.js";
import { formatSquare } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { actionDefiner } from "../../../skirmish/actions/definition.js";
import { ownUnitField, type UnitFieldRules } from "../../../skirmish/actions/fields.js";
import { targetedActionDefiner } from "../../../skirmish/actions/targeted-action.js";
import { unitActionDefiner } from "../../../skirmish/actions/unit-action.js";
import { activeUnit, unitTagged } from "../../../skirmish/units.js";
import { dotted } from "../../../text/words.js";
import type { SeatView, State } from "../state.js";
import { type Actor, actorOf, healthOf, turnLeft, whyNotAct } from "../unit.js";

/** Every form offers the same units, and copying them is most of the cost of listing the forms. */
const actorsIn = memoisedForLatest((view: SeatView) => view.units.map((unit) => actorOf(view, unit)));

/** The unit whose turn it is, or any that could take the next one. */
export function unitField(view: SeatView, { prompt, none, whyNot, leadsTo }: UnitFieldRules<Actor>): Field<Actor> {
  const actors = actorsIn(view);
  const active = activeUnit({ units: actors, turn: view.turn });
  const rules = {
    prompt,
    // In the middle of a turn no other unit can be meant, so its own reason is the one to give.
    none: (active && whyNot?.(active)) ?? none,
    leadsTo,
    whyNot: (actor: Actor) => whyNotAct(view, actor) ?? whyNot?.(actor),
  };
  return ownUnitField(actors, view.own.seat, rules, (actor) => ({
    note: dotted(formatSquare(actor.at), healthOf(actor), turnLeft(actor)),
  }));
}

export const defineAction = actionDefiner<State, SeatView>();
export const defineUnitAction = unitActionDefiner<State, SeatView, Actor>(unitField);
export const defineTargetedAction = targetedActionDefiner<State, SeatView, Actor>(unitField, unitTagged);
