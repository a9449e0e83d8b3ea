import { isTouching } from "../../../board/square.js";
import { type Form, isOpen, outright } from "../../../form.js";
import { unitsOf } from "../../../pieces.js";
import { FINISH_PLACING } from "../../../setup/mustering.js";
import { isPlayerView } from "../../../views.js";
import { listOf } from "../../../words.js";
import type { Action } from "../actions.js";
import { whyNotMelee, whyNotShoot } from "../combat/targets.js";
import { forces } from "../forces/builder.js";
import { idleUnits } from "../play/moving.js";
import type { Unit } from "../state.js";
import { namesStolenUnit } from "../teams.js";
import { ACTIONS_PER_TURN, enemiesOf } from "../unit.js";
import type { PlayerView, View } from "../view.js";
import { barrageForm, funnelsForm, meleeForm, shootForm } from "./attacking.js";
import { jetRunForm } from "./jet-run.js";
import { backupForm, loadForm, transferForm, unloadForm } from "./logistics.js";
import { advanceAllForm, changeFormForm, moveForm, withdrawForm } from "./moving.js";
import { nameStolenForm, placeForm } from "./setting-up.js";
import { splitShotForm } from "./split-shot.js";
import { pickUpForm, repairForm, scanForm } from "./working.js";

export function formsOf(view: View): Form<Action>[] {
  if (!isPlayerView(view) || view.ending) return [];
  if (view.own.stage === "choosing") return [forces.readyForm(view)];
  if (view.own.stage === "placing")
    return [placeForm(view), ...(namesStolenUnit(view, view.own.seat) ? [nameStolenForm(view)] : []), FINISH_PLACING];
  if (view.turn.number === 0 || view.turn.seat !== view.own.seat) return [];
  const { hand } = view.own;
  const forms = [
    moveForm,
    shootForm,
    meleeForm,
    pickUpForm,
    scanForm,
    repairForm,
    funnelsForm,
    ...(hand.includes("Barrage") ? [barrageForm] : []),
    ...(hand.includes("Backup") ? [backupForm] : []),
    jetRunForm,
    splitShotForm,
    changeFormForm,
    transferForm,
    loadForm,
    unloadForm,
    advanceAllForm,
    withdrawForm,
    endTurnForm,
  ];
  return forms.map((form) => form(view));
}

/** An attack that the unit could make from where it stands. */
function hasUnusedAttack(view: PlayerView, unit: Unit): boolean {
  const canStrike = unit.actionsLeft > 0 || view.turn.arrival?.tag === unit.tag;
  return enemiesOf(view, unit.seat).some(
    (enemy) =>
      (unit.actionsLeft > 0 && !whyNotShoot(view, unit, enemy)) ||
      (canStrike && isTouching(unit.at, enemy.at) && !whyNotMelee(view, unit, enemy)),
  );
}

function endTurnForm(view: PlayerView): Form<Action> {
  return {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "Hand over to the next player",
    fill: () => outright({ type: "end turn" }),
    caution: () => unusedAttacks(view) ?? forgottenUnits(view),
  };
}

function unusedAttacks(view: PlayerView): string | undefined {
  const attackers = unitsOf(view, view.own.seat).filter((unit) => hasUnusedAttack(view, unit));
  const unused = [...attackers.map(({ tag }) => tag), ...(isOpen(funnelsForm(view)) ? ["your Funnels"] : [])];
  return unused.length > 0 ? `${listOf(unused).replace(/^your/, "Your")} can still attack.` : undefined;
}

/** Passing a whole turn is deliberate, but stopping half way through the force may not be. */
function forgottenUnits(view: PlayerView): string | undefined {
  const idle = idleUnits(view, view.own.seat).map(({ tag }) => tag);
  const hasBegun = unitsOf(view, view.own.seat).some((unit) => unit.actionsLeft < ACTIONS_PER_TURN);
  return hasBegun && idle.length > 0 ? `${listOf(idle)} ${idle.length > 1 ? "have" : "has"} not acted.` : undefined;
}
