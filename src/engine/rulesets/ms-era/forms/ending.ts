import { isTouching } from "../../../board/square.js";
import { type Form, isOpen, outright } from "../../../form.js";
import { unitsOf } from "../../../pieces.js";
import { listOf } from "../../../words.js";
import type { Action } from "../actions.js";
import { whyNotMelee, whyNotShoot } from "../combat/targets.js";
import { idleUnits } from "../play/moving.js";
import type { Unit } from "../state.js";
import { ACTIONS_PER_TURN, enemiesOf } from "../unit.js";
import type { PlayerView } from "../view.js";
import { funnelsForm } from "./attacking.js";

/** An attack that the unit could make from where it stands. */
function hasUnusedAttack(view: PlayerView, unit: Unit): boolean {
  const canStrike = unit.actionsLeft > 0 || view.turn.arrival?.tag === unit.tag;
  return enemiesOf(view, unit.seat).some(
    (enemy) =>
      (unit.actionsLeft > 0 && !whyNotShoot(view, unit, enemy)) ||
      (canStrike && isTouching(unit.at, enemy.at) && !whyNotMelee(view, unit, enemy)),
  );
}

export function endTurnForm(view: PlayerView): Form<Action> {
  return {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "Hand over to the next player",
    fill: () => outright({ type: "end turn" }),
    caution: () => [unusedAttacks(view), forgottenUnits(view)].filter(Boolean).join(" ") || undefined,
  };
}

function unusedAttacks(view: PlayerView): string | undefined {
  const attackers = unitsOf(view, view.own.seat).filter((unit) => hasUnusedAttack(view, unit));
  const unused = [...attackers.map(({ tag }) => tag), ...(isOpen(funnelsForm(view)) ? ["your Funnels"] : [])];
  return unused.length > 0 ? `${listOf(unused).replace(/^your/, "Your")} can still attack.` : undefined;
}

/** Passing a whole turn is deliberate, but stopping half way through the force may not be. */
function forgottenUnits(view: PlayerView): string | undefined {
  const idle = idleUnits(view, view.own.seat).flatMap((unit) => (hasUnusedAttack(view, unit) ? [] : unit.tag));
  const hasBegun = unitsOf(view, view.own.seat).some((unit) => unit.actionsLeft < ACTIONS_PER_TURN);
  return hasBegun && idle.length > 0 ? `${listOf(idle)} ${idle.length > 1 ? "have" : "has"} not acted.` : undefined;
}
