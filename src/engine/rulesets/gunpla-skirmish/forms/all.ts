import type { Form } from "../../../forms/form.js";
import { FINISH_PLACING } from "../../../skirmish/set-up/force-selection.js";
import { isPlayerView } from "../../../skirmish/views.js";
import type { Action } from "../actions.js";
import { forces } from "../forces/builder.js";
import type { View } from "../view.js";
import { chargeShortForm, committedShotForm, meleeForm, shootForm, snapShotForm } from "./attacking.js";
import { endTurnForm } from "./ending.js";
import { advanceAllForm, moveForm } from "./moving.js";
import { placeForm } from "./setting-up.js";
import { kneelForm, leaveLockForm, reloadForm, standForm } from "./support.js";

export function formsOf(view: View): Form<Action>[] {
  if (!isPlayerView(view) || view.ending) return [];
  if (view.own.stage === "choosing") return [forces.readyForm(view)];
  if (view.own.stage === "placing") return [placeForm(view), FINISH_PLACING];
  if (view.turn.number === 0 || view.turn.seat !== view.own.seat) return [];
  const forms = [
    moveForm,
    shootForm,
    meleeForm,
    reloadForm,
    standForm,
    kneelForm,
    leaveLockForm,
    committedShotForm,
    snapShotForm,
    chargeShortForm,
    advanceAllForm,
    endTurnForm,
  ];
  return forms.map((form) => form(view));
}
