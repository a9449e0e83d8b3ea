import { unitTagOf } from "../../../skirmish/actions/unit-action.js";
import type { BattleAction } from "../../../skirmish/battle.js";
import { activeUnit, enemiesOf } from "../../../skirmish/units.js";
import { listOfTags } from "../../../text/piece-names.js";
import { sentences } from "../../../text/words.js";
import { bestWeapon } from "../attack/targets.js";
import { advanceOf } from "../movement/routes.js";
import type { SeatView, Unit } from "../state.js";
import { hasUnpaidShield } from "../unit.js";
import { advanceAll, idleUnits } from "./advance.js";
import { buySp, phalanx } from "./support.js";

/** Whether the unit could make an attack from where it stands. */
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
  return ready.length > 0 ? `${listOfTags(ready)} could attack instead of advancing.` : undefined;
}

/** Adds to an action's own warning what it gives up unseen: an attack, a free move or a shield (TMM-T8, TMM-X3a). */
export function withCautions(view: SeatView, action: BattleAction, own: string | undefined): string | undefined {
  const actor = view.units.find(({ tag }) => tag === unitTagOf(action));
  const active = activeUnit(view);
  const previous = active === actor ? undefined : active;
  return sentences(
    previous && hasUnusedAttack(view, previous) && `That ends ${previous.tag}'s turn, and it can still attack.`,
    advanceAll.is(action) && forgoneAttacks(view),
    lapsingFreeMove(previous),
    lapsingShield(previous),
    !phalanx.is(action) && !buySp.is(action) && lapsingShield(actor),
    own,
  );
}
