import type { Seat } from "../../../basics/seat.js";
import { choiceOf, choose, type Filling, type Form } from "../../../forms/form.js";
import { listOf, sentences } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { isInBlast } from "../combat/damage.js";
import { hasCharge, usualStance, whyNotAssault, whyNotMelee, whyNotShoot } from "../combat/targets.js";
import { meltdownsDue } from "../play/turns.js";
import type { Unit } from "../state.js";
import { enemiesOf, isBy, suitsOf } from "../unit.js";
import type { SeatView, View } from "../view.js";

/** An attack that the suit could make without a Movement. */
function hasUnusedAttack(view: SeatView, unit: Unit): boolean {
  return enemiesOf(view, unit.seat).some(
    (enemy) =>
      (isBy(unit, "ranged") && !whyNotShoot(view, unit, enemy, usualStance(unit))) ||
      (!whyNotAssault(unit) && !whyNotMelee(view, unit, enemy)),
  );
}

/** A suit that has shot as the assaulter must charge, if it still can (GS-R6). */
export function whyNotEnd(view: SeatView): string | undefined {
  const owing = suitsOf(view, view.own.seat).find(
    (unit) => unit.activity.shot === "committed" && hasCharge(view, unit),
  );
  return owing && `${owing.tag} committed to a charge, and must make it before the turn can end. Use /melee.`;
}

/** The seat's suits that a Meltdown will catch if the turn ends now. */
function suitsInBlast(view: View, seat: Seat): Unit[] {
  return suitsOf(view, seat).filter((unit) => meltdownsDue(view).some((wreck) => isInBlast(wreck, unit)));
}

function* fillEndTurn(view: SeatView): Filling<Action> {
  const none = whyNotEnd(view);
  // A field with no options is how a form refuses.
  if (none) yield* choose(choiceOf("End the turn?", [], { none }));
  return { type: "end turn" };
}

export function endTurnForm(view: SeatView): Form<Action> {
  return {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "Hand over to the next player",
    fill: () => fillEndTurn(view),
    caution() {
      const attackers = suitsOf(view, view.own.seat).filter((unit) => hasUnusedAttack(view, unit));
      const inBlast = suitsInBlast(view, view.own.seat);
      const isAllCaught = inBlast.length === suitsOf(view, view.own.seat).length;
      const caught = inBlast.filter((unit) => isBy(unit, "movement"));
      const tags = (units: readonly Unit[]): string => listOf(units.map(({ tag }) => tag));
      return sentences(
        attackers.length > 0 && `${tags(attackers)} can still attack.`,
        caught.length > 0 && `${tags(caught)} can still move out of a Meltdown's blast.`,
        isAllCaught && "A Meltdown goes off as this turn ends. It could put out all your suits, which loses the game.",
      );
    },
  };
}
