import type { Form } from "../../../forms/form.js";
import { FINISH_PLACING } from "../../../skirmish/set-up/force-selection.js";
import { isPlayerView } from "../../../skirmish/views.js";
import type { Action } from "../actions.js";
import { forces } from "../forces/builder.js";
import type { View } from "../view.js";
import { assaultForm } from "./assaulting.js";
import { fireForm, launchForm, splitFireForm } from "./attacking.js";
import { endTurnForm } from "./ending.js";
import { moveForm, turnForm } from "./moving.js";
import { placeForm } from "./setting-up.js";
import { readySwarmsForm, repairForm } from "./support.js";

export function formsOf(view: View): Form<Action>[] {
  if (!isPlayerView(view) || view.ending) return [];
  if (view.own.stage === "choosing") return [forces.readyForm(view)];
  if (view.own.stage === "placing") return [placeForm(view), FINISH_PLACING];
  if (view.round === 0 || view.turn.seat !== view.own.seat) return [];
  const forms = [
    moveForm,
    fireForm,
    launchForm,
    assaultForm,
    repairForm,
    turnForm,
    splitFireForm,
    readySwarmsForm,
    endTurnForm,
  ];
  return forms.map((form) => form(view));
}
