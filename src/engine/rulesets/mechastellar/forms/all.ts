import type { Form } from "../../../forms/form.js";
import { isPlayerView } from "../../../skirmish/views.js";
import type { Action } from "../actions.js";
import { forces } from "../forces/builder.js";
import type { View } from "../view.js";
import { challengeForm, meleeForm, shootForm } from "./attacking.js";
import { endTurnForm, faceForm } from "./ending.js";
import { moveForm } from "./moving.js";
import { placingForms } from "./setting-up.js";
import { declarationForms } from "./support.js";

export function formsOf(view: View): Form<Action>[] {
  if (!isPlayerView(view) || view.ending) return [];
  if (view.own.stage === "choosing") return [forces.readyForm(view)];
  if (view.own.stage === "placing") return placingForms(view);
  if (view.round === 0 || view.turn.seat !== view.own.seat) return [];
  return [
    moveForm(view),
    shootForm(view),
    meleeForm(view),
    ...declarationForms(view),
    challengeForm(view),
    faceForm(view),
    endTurnForm(view),
  ];
}
