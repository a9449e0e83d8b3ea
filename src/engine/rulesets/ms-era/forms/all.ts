import type { Form } from "../../../forms/form.js";
import { FINISH_PLACING } from "../../../skirmish/set-up/force-selection.js";
import { isPlayerView } from "../../../skirmish/views.js";
import type { Action } from "../actions.js";
import { forces } from "../forces/builder.js";
import { namesStolenUnit } from "../teams.js";
import type { View } from "../view.js";
import { barrageForm, funnelsForm, meleeForm, shootForm } from "./attacking.js";
import { withCautions } from "./cautions.js";
import { endTurnForm } from "./ending.js";
import { jetRunForm } from "./jet-run.js";
import { backupForm, loadForm, transferForm, unloadForm } from "./logistics.js";
import { advanceAllForm, changeFormForm, moveForm, withdrawForm } from "./moving.js";
import { nameStolenForm, placeForm } from "./setting-up.js";
import { splitShotForm } from "./split-shot.js";
import { pickUpForm, repairForm, scanForm } from "./support.js";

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
  ];
  return [...forms.map((form) => withCautions(view, form(view))), endTurnForm(view)];
}
