import { z } from "zod";
import { best } from "../../../basics/lists.js";
import { choose } from "../../../forms/form.js";
import { leadersOnScore } from "../../../skirmish/turns/endings.js";
import { isLastRound } from "../../../skirmish/turns/turn-order.js";
import { activeUnit } from "../../../skirmish/units.js";
import { sentences } from "../../../text/words.js";
import { targetsOf } from "../attack/targets.js";
import type { SeatView, Unit } from "../state.js";
import { endActivation } from "../turns.js";
import { packsOf, waitingUnits } from "../unit.js";
import { defineAction, unitField, whyNotAct, whyNotFire } from "./acting.js";
import { whyNotAttack } from "./volleys.js";

function canAttack(view: SeatView, unit: Unit): boolean {
  return !whyNotAttack(view, unit) && targetsOf(view, unit).length > 0;
}

/** The most pressing thing that the unit gives up by ending its activation. */
function forgone(view: SeatView, unit: Unit): string | undefined {
  if (canAttack(view, unit)) return `${unit.tag} can still attack.`;
  const canReady = packsOf(unit) > 0 && !unit.isReadied && !whyNotFire(view, unit);
  if (canReady && view.strikes.some(({ target }) => target === unit.tag))
    return `Missiles are on their way to ${unit.tag}, which can still ready its swarms.`;
  if (unit.knockouts.length > 0 && unit.actionsLeft > 0) return `${unit.tag} can still try to repair.`;
  return view.turn.active === undefined ? `${unit.tag} has not acted, and would do nothing this round.` : undefined;
}

/** With missiles still to land, the game's result is not yet certain, so nothing else warns of it (MA-T8). */
function lastEndPhase(view: SeatView, unit: Unit): string | undefined {
  const isLast = isLastRound(view) && view.units.every((each) => each === unit || each.actionsLeft === 0);
  const isAtRisk =
    isLast && unit.actionsLeft > 0 && view.strikes.length > 0 && !leadersOnScore(view).includes(unit.seat);
  return isAtRisk ? "This ends the game once the missiles have landed, and you are not ahead." : undefined;
}

/** MA-T5. Before any unit has acted, ending gives up one unit's activation. */
export const end = defineAction("end activation", {
  id: "end",
  label: "End activation",
  verb: "end",
  summary: "Play passes to the next unit",
  // There is no unit if it did not survive its activation.
  fields: { unit: z.string().optional() },
  *fill(view) {
    if (view.turn.active !== undefined) return { unit: activeUnit(view)?.tag };
    const usual = best(waitingUnits(view, view.own.seat), (unit) => -Number(canAttack(view, unit)));
    const idle = unitField(view, { prompt: "Which unit does nothing?", whyNot: (unit) => whyNotAct(view, unit) });
    return { unit: (yield* choose<Unit>({ ...idle, usual })).tag };
  },
  caution(view, action) {
    const unit = view.units.find(({ tag }) => tag === action.unit);
    return unit && sentences(forgone(view, unit), lastEndPhase(view, unit));
  },
  perform: (table, { unit }) =>
    endActivation(
      table,
      table.state.units.find(({ tag }) => tag === unit),
    ),
});
