import { choose, type Form } from "../../../form.js";
import { best } from "../../../lists.js";
import { activeUnit } from "../../../views.js";
import type { Action } from "../actions.js";
import { targetsOf } from "../combat/targets.js";
import type { Unit } from "../state.js";
import { waitingUnits } from "../unit.js";
import type { PlayerView } from "../view.js";
import { whyNotAttack } from "./attacking.js";
import { unitField, whyNotAct } from "./fields.js";

/** Before any unit has acted, ending gives up one unit's activation (MA-T5). */
export function endTurnForm(view: PlayerView): Form<Action> {
  const { active } = view.turn;
  const canAttack = (unit: Unit): boolean => !whyNotAttack(view, unit) && targetsOf(view, unit).length > 0;
  return {
    id: "end",
    label: "End activation",
    verb: "end",
    summary: "Play passes to the next unit",
    *fill() {
      if (active !== undefined) return { type: "end activation", unit: activeUnit(view)?.tag };
      const usual = best(waitingUnits(view, view.own.seat), (unit) => -Number(canAttack(unit)));
      const idle = unitField(view, { prompt: "Which unit does nothing?", whyNot: (unit) => whyNotAct(view, unit) });
      return { type: "end activation", unit: (yield* choose({ ...idle, usual })).tag };
    },
    caution(action) {
      const unit = view.units.find(({ tag }) => action.type === "end activation" && tag === action.unit);
      if (unit && canAttack(unit)) return `${unit.tag} can still attack.`;
      return unit && active === undefined ? `${unit.tag} has not acted, and would do nothing this round.` : undefined;
    },
  };
}
