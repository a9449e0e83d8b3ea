import type { Reason } from "../../../basics/refusal.js";
import { canSee } from "../../../board/blocking.js";
import { formatFacing, isInFront } from "../../../board/facing.js";
import { whyNotHostile } from "../../../skirmish/actions/fields.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { isInfantry } from "../forces/design.js";
import type { Position, Unit } from "../state.js";

/** MA-F3, MA-I1. */
export function whyNotAim({ scenario: { map } }: Position, unit: Unit, target: Unit): Reason | undefined {
  if (target.seat === unit.seat) return whyNotHostile(unit.seat, target);
  if (!canSee(map, unit.at, target.at))
    return () => `${unit.tag} can't see ${target.tag}: a building or tower is in the way.`;
  if (isInfantry(unit) || isInFront(unit, target.at)) return undefined;
  return () => `${target.tag} is behind ${unit.tag}, which faces ${formatFacing(unit.facing)}. Turning takes a Move.`;
}

export function targetsOf(position: Position, unit: Unit): Unit[] {
  return enemiesOf(position, unit.seat).filter((enemy) => !whyNotAim(position, unit, enemy));
}
