import { choose, type Filling, type Form } from "../../../form.js";
import { best } from "../../../lists.js";
import { activeUnit } from "../../../views.js";
import type { Action } from "../actions.js";
import { targetsOf } from "../combat/targets.js";
import type { Unit } from "../state.js";
import { waitingUnits } from "../unit.js";
import type { PlayerView } from "../view.js";
import { whyNotAttack } from "./attacking.js";
import { unitField, whyNotAct } from "./fields.js";

function canAttack(view: PlayerView, unit: Unit): boolean {
  return !whyNotAttack(view, unit) && targetsOf(view, unit).length > 0;
}

/** Before any unit has acted, ending gives up one unit's activation (MA-T5). */
function* fillEndTurn(view: PlayerView): Filling<Action> {
  if (view.turn.active !== undefined) return { type: "end activation", unit: activeUnit(view)?.tag };
  const usual = best(waitingUnits(view, view.own.seat), (unit) => -Number(canAttack(view, unit)));
  const idle = unitField(view, { prompt: "Which unit does nothing?", whyNot: (unit) => whyNotAct(view, unit) });
  return { type: "end activation", unit: (yield* choose({ ...idle, usual })).tag };
}

export function endTurnForm(view: PlayerView): Form<Action> {
  const { active } = view.turn;
  return {
    id: "end",
    label: "End activation",
    verb: "end",
    summary: "Play passes to the next unit",
    fill: () => fillEndTurn(view),
    caution(action) {
      const unit = view.units.find(({ tag }) => action.type === "end activation" && tag === action.unit);
      if (unit && canAttack(view, unit)) return `${unit.tag} can still attack.`;
      return unit && active === undefined ? `${unit.tag} has not acted, and would do nothing this round.` : undefined;
    },
  };
}
