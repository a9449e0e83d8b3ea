import type { Reason } from "../../../basics/refusal.js";
import { choiceOf, choose } from "../../../forms/form.js";
import { endTurnAction } from "../../../skirmish/actions/end-turn.js";
import { listOfTags } from "../../../text/piece-names.js";
import { sentences } from "../../../text/words.js";
import { hasCharge, usualStance, whyNotAssault, whyNotMelee, whyNotShoot } from "../attack/targets.js";
import type { SeatView, State, Unit } from "../state.js";
import { meltdownsDue, turns } from "../turns.js";
import { enemiesOf, hasAction, isInBlast, suitsOf } from "../unit.js";

/** An attack that the suit could make without a Movement. */
function hasUnusedAttack(view: SeatView, unit: Unit): boolean {
  return enemiesOf(view, unit.seat).some(
    (enemy) =>
      (hasAction(unit, "ranged") && !whyNotShoot(view, unit, enemy, usualStance(unit))) ||
      (!whyNotAssault(unit) && !whyNotMelee(view, unit, enemy)),
  );
}

/** A suit that has shot as the assaulter must charge, if it still can (GS-R6). */
export function whyNotEnd(view: SeatView): Reason | undefined {
  const owing = suitsOf(view, view.own.seat).find(
    (unit) => unit.activity.shot === "committed" && hasCharge(view, unit),
  );
  return owing && (() => `${owing.tag} committed to a charge, and must make it before the turn can end. Use /melee.`);
}

export const end = endTurnAction<State, SeatView>(turns.endTurn, {
  *fill(view) {
    const none = whyNotEnd(view);
    // A field with no options is how a form refuses.
    if (none) yield* choose(choiceOf("End the turn?", [], { none }));
    return {};
  },
  caution(view) {
    const suits = suitsOf(view, view.own.seat);
    const attackers = suits.filter((unit) => hasUnusedAttack(view, unit));
    const inBlast = suits.filter((unit) => meltdownsDue(view).some((wreck) => isInBlast(wreck, unit)));
    const canEscape = inBlast.filter((unit) => hasAction(unit, "movement"));
    const isAllCaught = inBlast.length === suits.length;
    return sentences(
      attackers.length > 0 && `${listOfTags(attackers)} can still attack.`,
      canEscape.length > 0 && `${listOfTags(canEscape)} can still move out of a Meltdown's blast.`,
      isAllCaught && "A Meltdown goes off as this turn ends. It could put out all your suits, which loses the game.",
    );
  },
});
