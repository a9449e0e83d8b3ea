import { type Form, outright } from "../../../form.js";
import { FINISH_PLACING } from "../../../setup/mustering.js";
import { isPlayerView } from "../../../views.js";
import { listOf } from "../../../words.js";
import type { Action } from "../actions.js";
import { bestWeapon } from "../combat/targets.js";
import type { Ability } from "../data/abilities.js";
import { SP_DIE } from "../data/figures.js";
import { forces } from "../forces/builder.js";
import { advanceOf } from "../movement/routes.js";
import { activeUnit, hasUnpaidShield, isFinished } from "../play/activation.js";
import { idleUnits } from "../play/moving.js";
import type { Unit } from "../state.js";
import { enemiesOf, fightersOf, mechasOf } from "../unit.js";
import { isPlaying, type PlayerView, type View } from "../view.js";
import { allOutForm, grenadeForm, meleeForm, shootForm } from "./attacking.js";
import { advanceAllForm, bargeForm, moveForm } from "./moving.js";
import { placeForm } from "./setting-up.js";
import { buySpForm, huskForm, phalanxForm, repairForm, royRoyForm } from "./working.js";

type FormMaker = (view: PlayerView) => Form<Action>;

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

/** An attack that the unit could make from where it stands. */
function hasUnusedAttack(view: PlayerView, unit: Unit): boolean {
  return enemiesOf(view, unit.seat).some((enemy) => bestWeapon(view, unit, enemy));
}

function sentences(...all: readonly (string | false | undefined)[]): string | undefined {
  return all.filter(Boolean).join(" ") || undefined;
}

function lapsingShield(unit: Unit | undefined): string | undefined {
  return unit && hasUnpaidShield(unit)
    ? `${unit.tag}'s shield will drop, unless you pay for Phalanx first.`
    : undefined;
}

function forgoneAttacks(view: PlayerView): string | undefined {
  const ready = idleUnits(view).filter((unit) => hasUnusedAttack(view, unit) && advanceOf(view, unit, unit.sp));
  return ready.length > 0 ? `${listOf(ready.map(({ tag }) => tag))} could attack instead of advancing.` : undefined;
}

/** Warns of what an action gives up without saying so: an attack, or a shield (TMM-T8, TMM-X3a). */
function withCautions(view: PlayerView, { caution, ...form }: Form<Action>): Form<Action> {
  return {
    caution(action) {
      const actor = view.units.find(({ tag }) => "unit" in action && tag === action.unit);
      const active = activeUnit(view);
      const previous = active === actor ? undefined : active;
      return sentences(
        previous && hasUnusedAttack(view, previous) && `That ends ${previous.tag}'s turn, and it can still attack.`,
        action.type === "advance all" && forgoneAttacks(view),
        lapsingShield(previous),
        action.type !== "phalanx" && action.type !== "buy sp" && lapsingShield(actor),
        caution?.(action),
      );
    },
    ...form,
  };
}

function endTurnForm(view: PlayerView): Form<Action> {
  return {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "Hand over to the next player. AP and SP are not kept",
    fill: () => outright({ type: "end turn" }),
    caution() {
      const fighters = fightersOf(view, view.own.seat);
      const ready = fighters.filter((unit) => hasUnusedAttack(view, unit));
      // Any SP that AP could buy would do, so the best roll is assumed.
      const hopeful = fighters.filter(
        (unit) => view.turn.ap > 0 && !isFinished(view, unit) && hasUnusedAttack(view, { ...unit, sp: SP_DIE }),
      );
      const tags = (units: readonly Unit[]): string => listOf(units.map(({ tag }) => tag));
      return sentences(
        ready.length > 0
          ? `${tags(ready)} can still attack.`
          : hopeful.length > 0 && `Your ${view.turn.ap} AP could buy ${tags(hopeful)} the SP to attack.`,
        ...fighters.map(lapsingShield),
      );
    },
  };
}
