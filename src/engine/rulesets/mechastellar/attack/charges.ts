import { best } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { isTouching } from "../../../board/square.js";
import { whyNotHostile } from "../../../skirmish/actions/fields.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import type { Walk } from "../../../skirmish/movement/walking.js";
import { BLADES, type Blade } from "../data/weapons.js";
import { whyPinned } from "../movement/routes.js";
import type { Position, Unit } from "../state.js";
import { type Actor, engagedWith } from "../unit.js";
import { clashWith, isRepeat, whyOtherTargetForced } from "./targets.js";

/** Whom a unit may fight in melee, with what, and from where. */

/** The unit's own blade, and its fists when they could be the better choice (MST-MEL-14). */
export function bladesOf(actor: Actor): Blade[] {
  const { blade, timed, turn } = actor;
  const hasChoice = timed.includes("Full Throttle") && blade.name !== BLADES.unarmed.name;
  const blades = hasChoice ? [blade, BLADES.unarmed] : [blade];
  return blades.filter(({ name }) => !turn.hasFought || isRepeat(actor, name));
}

export function whyNotFight(actor: Actor): Reason | undefined {
  return reasonIf(bladesOf(actor).length === 0, () => `${actor.tag} has made its melee attack for this turn.`);
}

/** The shortest of the approaches that give the most dice, or the reason why there is none. */
export function chargeAt(position: Position, actor: Actor, approaches: readonly Walk[], target: Unit): Walk | Reason {
  const refusal = whyNotHostile(actor.seat, target) ?? whyNotFight(actor);
  if (refusal) return refusal;
  const arrived = ({ to }: Walk): Actor => ({ ...actor, at: to });
  const whyNotFrom = (there: Actor): Reason | undefined =>
    whyOtherTargetForced(position, there, target, engagedWith(position, there));
  const inContact = approaches.filter(({ to }) => isTouching(to, target.at));
  const allowed = inContact.filter((walk) => !whyNotFrom(arrived(walk)));
  const charge = best(allowed, (walk) => poolSize(clashWith(position, arrived(walk), target, actor.blade).attack));
  if (charge) return charge;
  const [barred] = inContact;
  const reason = barred ? whyNotFrom(arrived(barred)) : whyPinned(position, actor);
  return reason ?? (() => `${actor.tag} can't get next to ${target.tag} with the Move that it has left.`);
}
