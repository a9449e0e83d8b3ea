import type { Form } from "../../../forms/form.js";
import { activeUnit, enemiesOf } from "../../../skirmish/views.js";
import { listOf, sentences } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { bestWeapon } from "../combat/targets.js";
import { advanceOf } from "../movement/routes.js";
import { idleUnits } from "../play/moving.js";
import { hasUnpaidShield } from "../play/unit-turns.js";
import type { Unit } from "../state.js";
import type { SeatView } from "../view.js";

/** An attack that the unit could make from where it stands. */
export function hasUnusedAttack(view: SeatView, unit: Unit): boolean {
  return enemiesOf(view, unit.seat).some((enemy) => bestWeapon(view, unit, enemy));
}

/** TMM-X4. */
export function lapsingFreeMove(unit: Unit | undefined): string | undefined {
  return unit && unit.freeMoves > 0 ? `${unit.tag}'s free move would be lost.` : undefined;
}

export function lapsingShield(unit: Unit | undefined): string | undefined {
  return unit && hasUnpaidShield(unit)
    ? `${unit.tag}'s shield will drop, unless you pay for Phalanx first.`
    : undefined;
}

function forgoneAttacks(view: SeatView): string | undefined {
  const ready = idleUnits(view).filter((unit) => hasUnusedAttack(view, unit) && advanceOf(view, unit, unit.sp));
  return ready.length > 0 ? `${listOf(ready.map(({ tag }) => tag))} could attack instead of advancing.` : undefined;
}

/** Warns of what an action gives up without saying so: an attack, or a shield (TMM-T8, TMM-X3a). */
export function withCautions(view: SeatView, { caution, ...form }: Form<Action>): Form<Action> {
  return {
    caution(action) {
      const actor = view.units.find(({ tag }) => "unit" in action && tag === action.unit);
      const active = activeUnit(view);
      const previous = active === actor ? undefined : active;
      return sentences(
        previous && hasUnusedAttack(view, previous) && `That ends ${previous.tag}'s turn, and it can still attack.`,
        action.type === "advance all" && forgoneAttacks(view),
        lapsingFreeMove(previous),
        lapsingShield(previous),
        action.type !== "phalanx" && action.type !== "buy sp" && lapsingShield(actor),
        caution?.(action),
      );
    },
    ...form,
  };
}
