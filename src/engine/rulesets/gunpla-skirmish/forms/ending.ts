import { choiceOf, choose, type Filling, type Form } from "../../../form.js";
import { listOf } from "../../../words.js";
import type { Action } from "../actions.js";
import { hasCharge, usualStance, whyNotAssault, whyNotMelee, whyNotShoot } from "../combat/targets.js";
import type { Unit } from "../state.js";
import { enemiesOf, isBy, suitsOf } from "../unit.js";
import type { PlayerView } from "../view.js";

/** An attack that the suit could make without a Movement. */
function hasUnusedAttack(view: PlayerView, unit: Unit): boolean {
  return enemiesOf(view, unit.seat).some(
    (enemy) =>
      (isBy(unit, "ranged") && !whyNotShoot(view, unit, enemy, usualStance(unit))) ||
      (!whyNotAssault(unit) && !whyNotMelee(view, unit, enemy)),
  );
}

/** A suit that has shot as the assaulter must charge, if it still can (GS-R6). */
export function whyNotEnd(view: PlayerView): string | undefined {
  const owing = suitsOf(view, view.own.seat).find(
    (unit) => unit.activity.shot === "committed" && hasCharge(view, unit),
  );
  return owing && `${owing.tag} committed to a charge, and must make it before the turn can end. Use /melee.`;
}

function* fillEndTurn(view: PlayerView): Filling<Action> {
  const none = whyNotEnd(view);
  // A field with no options is how a form refuses.
  if (none) yield* choose(choiceOf("End the turn?", [], { none }));
  return { type: "end turn" };
}

export function endTurnForm(view: PlayerView): Form<Action> {
  return {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "Hand over to the next player",
    fill: () => fillEndTurn(view),
    caution() {
      const attackers = suitsOf(view, view.own.seat).filter((unit) => hasUnusedAttack(view, unit));
      return attackers.length > 0 ? `${listOf(attackers.map(({ tag }) => tag))} can still attack.` : undefined;
    },
  };
}
