import { facingField, isInFront } from "../../../board/facing.js";
import { choose, type Form, optionsOf } from "../../../form.js";
import { FINISH_PLACING } from "../../../setup/mustering.js";
import { isPlayerView } from "../../../views.js";
import { listOf } from "../../../words.js";
import type { Action } from "../actions.js";
import { whyNotShoot } from "../combat/targets.js";
import { forces } from "../forces/builder.js";
import { actorOf, enemiesOf, engagedWith, safestFacing } from "../unit.js";
import type { PlayerView, View } from "../view.js";
import { challengeForm, meleeForm, shootForm } from "./attacking.js";
import { declarationForms } from "./declaring.js";
import { actorField } from "./fields.js";
import { moveForm } from "./moving.js";
import { whyNotFight } from "./prospects.js";
import { placeForm } from "./setting-up.js";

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

function placingForms(view: PlayerView): Form<Action>[] {
  if (!view.scenario.mission.isScattered) return [placeForm(view), FINISH_PLACING];
  const isTurnToPlace = view.sides.every(({ hasForce }) => hasForce) && view.turn.seat === view.own.seat;
  return isTurnToPlace ? [placeForm(view), { ...FINISH_PLACING, summary: "Sortie places the rest of your units" }] : [];
}

/** Warns of an attack that the unit could make from where it stands. */
function unusedAttack(view: PlayerView, action: Action): string | undefined {
  const unit = view.units.find(({ tag }) => action.type === "end turn" && tag === action.unit);
  if (!unit) return undefined;
  const actor = actorOf(view, unit);
  const canFight = engagedWith(view, actor).length > 0 && !whyNotFight(actor);
  const canShoot = enemiesOf(view, actor.seat).some((enemy) =>
    actor.guns.some((gun) => !whyNotShoot(view, actor, enemy, gun)),
  );
  return canFight || canShoot ? `${unit.tag} can still attack.` : undefined;
}

/** A side cannot pass (MST-RND-3), so ending a turn that has not begun uses up a unit's. */
function endTurnForm(view: PlayerView): Form<Action> {
  return {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "The unit faces the enemy, and the next one acts",
    *fill() {
      if (view.activation) return { type: "end turn", unit: view.activation.tag };
      const field = actorField(view, { prompt: "Which unit holds its ground?", none: "No unit is waiting to act." });
      const actor = yield* choose({ ...field, usual: optionsOf(field)[0] });
      return { type: "end turn", unit: actor.tag };
    },
    caution(action) {
      const isIdle = action.type === "end turn" && !view.activation;
      const idling = isIdle ? `${action.unit} has not acted, and would do nothing this round.` : undefined;
      return unusedAttack(view, action) ?? idling;
    },
  };
}

/** MST-MOV-3. */
function faceForm(view: PlayerView): Form<Action> {
  return {
    id: "face",
    label: "Face and end turn",
    verb: "use",
    summary: "Choose the facing yourself",
    *fill() {
      const actor = yield* choose(
        actorField(view, { prompt: "Which unit turns?", none: "No unit can turn now. Use /end." }),
      );
      const facing = yield* choose(
        facingField({
          prompt: `Which way does ${actor.tag} face?`,
          usual: safestFacing(view, actor),
          note(each) {
            const behind = enemiesOf(view, actor.seat).filter(
              ({ at }) => !isInFront({ at: actor.at, facing: each }, at),
            );
            return behind.length === 0 ? "every enemy in front" : `back to ${listOf(behind.map(({ tag }) => tag))}`;
          },
        }),
      );
      return { type: "end turn", unit: actor.tag, facing };
    },
    caution: (action) => unusedAttack(view, action),
  };
}
