import type { Form } from "../../../forms/form.js";
import { FINISH_PLACING } from "../../../skirmish/set-up/force-selection.js";
import { isPlayerView } from "../../../skirmish/views.js";
import type { Action } from "../actions.js";
import type { Ability } from "../data/abilities.js";
import { forces } from "../forces/builder.js";
import { mechasOf } from "../unit.js";
import { isPlaying, type SeatView, type View } from "../view.js";
import { allOutForm, meleeForm, shootForm } from "./attacking.js";
import { withCautions } from "./cautions.js";
import { endTurnForm } from "./ending.js";
import { grenadeForm } from "./grenades.js";
import { advanceAllForm, bargeForm, moveForm } from "./moving.js";
import { placeForm } from "./setting-up.js";
import { buySpForm, huskForm, phalanxForm, repairForm, royRoyForm } from "./support.js";

type FormMaker = (view: SeatView) => Form<Action>;

const ABILITY_FORMS: readonly (readonly [Ability, FormMaker])[] = [
  ["Phalanx Mode", phalanxForm],
  ["Bombardier", grenadeForm],
  ["Heavy Brawler", bargeForm],
  ["Battle Mechanic", huskForm],
];

export function formsOf(view: View): Form<Action>[] {
  if (!isPlayerView(view)) return [];
  const { seat, stage } = view.own;
  if (stage === "choosing") return [forces.readyForm(view)];
  if (stage === "placing") return [placeForm(view), FINISH_PLACING];
  if (!isPlaying(view, seat)) return [];
  const abilities = mechasOf(view, seat).map(({ ability }) => ability);
  const abilityForms = ABILITY_FORMS.filter(([ability]) => abilities.includes(ability)).map(([, form]) => form);
  const forms = [moveForm, shootForm, meleeForm, allOutForm, repairForm, buySpForm, ...abilityForms, royRoyForm];
  return [...[...forms, advanceAllForm].map((form) => withCautions(view, form(view))), endTurnForm(view)];
}
