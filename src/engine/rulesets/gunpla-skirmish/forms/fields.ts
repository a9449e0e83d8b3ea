import { formatSquare } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { ownUnitField, type UnitRules } from "../../../skirmish/pieces.js";
import { dotted } from "../../../text/words.js";
import type { Unit } from "../state.js";
import { conditionOf, nextActions } from "../story/unit-card.js";
import type { SeatView } from "../view.js";

/** One of the player's suits that is not out. */
export function unitField(view: SeatView, { whyNot, ...rules }: UnitRules<Unit>): Field<Unit> {
  return ownUnitField(
    view.units,
    view.own.seat,
    { whyNot: (unit) => (unit.wreck ? `${unit.tag} is out of action.` : whyNot?.(unit)), ...rules },
    (unit) => ({
      note: dotted(formatSquare(unit.at), view.turn.number > 0 && nextActions(view, unit), conditionOf(unit)),
    }),
  );
}
