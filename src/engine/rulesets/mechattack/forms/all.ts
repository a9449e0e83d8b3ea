import { facingField } from "../../../board/facing.js";
import { choose, type Form } from "../../../form.js";
import { best } from "../../../lists.js";
import { fullName, targetField } from "../../../pieces.js";
import { FINISH_PLACING } from "../../../setup/mustering.js";
import { chooseStart, placingForm } from "../../../setup/placing.js";
import { isPlayerView } from "../../../views.js";
import { percent } from "../../../words.js";
import type { Action } from "../actions.js";
import { repairChance } from "../combat/odds.js";
import { targetsOf } from "../combat/targets.js";
import { forces } from "../forces/builder.js";
import { isInfantry } from "../forces/design.js";
import { startingSquares } from "../play/set-up.js";
import type { Unit } from "../state.js";
import { waitingUnits } from "../unit.js";
import type { PlayerView, View } from "../view.js";
import { assaultForm } from "./assaulting.js";
import { fireForm, launchForm, readySwarmsForm, splitFireForm, whyNotAttack } from "./attacking.js";
import { activeUnit, unitField, whyNotAct } from "./fields.js";
import { moveForm, turnForm } from "./moving.js";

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
    endForm,
  ];
  return forms.map((form) => form(view));
}

function placeForm(view: PlayerView): Form<Action> {
  const { scenario, units } = view;
  return placingForm(unitField(view, { prompt: "Place which unit?" }), function* (unit) {
    const elsewhere = `${unit.tag} starts in the ${scenario.mission.deploymentRows} rows at your own edge.`;
    const place = yield* chooseStart(scenario.map, units, unit, startingSquares(scenario, unit.seat), elsewhere);
    const facings = facingField({ prompt: "Facing which way?", usual: unit.facing });
    return { ...place, facing: isInfantry(unit) ? unit.facing : yield* choose(facings) };
  });
}

function repairForm(view: PlayerView): Form<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    whyNotAct(view, unit) ??
    (unit.knockouts.length > 0 ? undefined : `${unit.tag} has no KO, and nothing else can be repaired.`);
  return {
    id: "repair",
    label: "Repair",
    verb: "repair",
    summary: "1 action",
    *fill() {
      const unit = yield* choose(
        unitField(view, { prompt: "Who repairs?", none: "No unit has a KO to repair now.", whyNot }),
      );
      // The panel lists a repair by its target, though there is only ever one.
      yield* choose(
        targetField(view.units, unit, {
          prompt: "Repair what?",
          whyNot: (target) => (target === unit ? undefined : `${unit.tag} can repair only itself.`),
          describe: () => ({
            label: fullName(unit),
            note: `${percent(repairChance(unit))} to clear its ${unit.knockouts[0]}`,
          }),
        }),
      );
      return { type: "repair", unit: unit.tag };
    },
  };
}

/** Before any unit has acted, ending gives up one unit's activation (MA-T5). */
function endForm(view: PlayerView): Form<Action> {
  const { active } = view.turn;
  const canAttack = (unit: Unit): boolean => !whyNotAttack(view, unit) && targetsOf(view, unit).length > 0;
  return {
    id: "end",
    label: "End activation",
    verb: "end",
    summary: "Play passes to the next unit",
    *fill() {
      if (active !== undefined) return { type: "end activation", unit: activeUnit(view)?.tag };
      const usual = best(waitingUnits(view, view.own.seat), (unit) => -Number(canAttack(unit)));
      const idle = unitField(view, { prompt: "Which unit does nothing?", whyNot: (unit) => whyNotAct(view, unit) });
      return { type: "end activation", unit: (yield* choose({ ...idle, usual })).tag };
    },
    caution(action) {
      const unit = view.units.find(({ tag }) => action.type === "end activation" && tag === action.unit);
      if (unit && canAttack(unit)) return `${unit.tag} can still attack.`;
      return unit && active === undefined ? `${unit.tag} has not acted, and would do nothing this round.` : undefined;
    },
  };
}
